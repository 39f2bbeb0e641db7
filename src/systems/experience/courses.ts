import { z } from "zod";
import * as field from "../../campaign/fields.js";
import type { Character, Course, Trait } from "../../campaign/state.js";
import type { Turn } from "../../campaign/turn.js";
import { coursePromised } from "./events.js";
import { inspire } from "./inspiration.js";

export const courseFields = { xp: field.group({ inspiration: field.whole(0, 1_000) }).optional() };

export function enrolled(turn: Turn, character: Character, trait: Trait, command: unknown): void {
  const { xp } = z.object(courseFields).parse(command);
  if (!xp?.inspiration) return;
  turn.record(coursePromised, { character: character.id, trait, inspiration: xp.inspiration });
  turn.say(`It is worth ${xp.inspiration} inspiration.`, character);
}

export function courseEnded(turn: Turn, character: Character, trait: Trait, { promises }: Course): void {
  if (promises.xp)
    turn.say(`${character.name} ${inspire(turn, character, trait, promises.xp.inspiration)}.`, character);
}
