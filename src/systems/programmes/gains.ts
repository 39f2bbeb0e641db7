import type { Character, Trait } from "../../campaign/state.js";
import { barToRaising, shiftTrait } from "../../campaign/traits.js";
import type { Turn } from "../../campaign/turn.js";

/** Gives the new level, or says why the rise is skipped. */
export function raiseIfAllowed(turn: Turn, character: Character, trait: Trait): number | undefined {
  const bar = barToRaising(turn.state.settings, character, trait);
  const level = bar === undefined ? shiftTrait(turn, character, trait, 1) : undefined;
  const subject = `${character.name}'s ${trait}`;
  turn.say(
    bar === undefined ? `${subject} rises to ${level}.` : `${subject} does not rise. ${bar}`,
    character,
  );
  return level;
}
