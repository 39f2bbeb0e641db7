import { z } from "zod";
import * as field from "../../campaign/fields.js";
import { characterNamed } from "../../campaign/party.js";
import type { Turn } from "../../campaign/turn.js";
import { pointsChanged } from "./events.js";

export const importFields = {
  xp: field
    .table(field.name, field.whole(0, 1_000_000))
    .optional()
    .describe("The XP that characters bring with them, by name."),
};

export function imported(turn: Turn, command: unknown): void {
  for (const [name, points] of Object.entries(z.object(importFields).parse(command).xp ?? {})) {
    const character = characterNamed(turn.state, name);
    turn.concern(character);
    turn.record(pointsChanged, { character: character.id, by: points, cause: "grant" });
    turn.say(`${character.name} brings ${points} XP.`, character);
  }
}
