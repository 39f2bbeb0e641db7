import { characterNamed } from "../campaign/state/party.js";
import type { Character, State } from "../campaign/state/state.js";
import type { Entry, Line } from "./entry.js";

export type Audience = "referee" | "players";

/** Players see the party's PCs, and nothing of NPCs. */
export function isShownTo(audience: Audience, character: Character | undefined): boolean {
  return audience === "referee" || character?.npc === false;
}

/** Returns the state without the characters and notes that the audience may not see. */
export function stateShownTo(state: State, audience: Audience): State {
  if (audience === "referee") return state;
  const characters = new Map([...state.characters].filter(([, character]) => isShownTo(audience, character)));
  const notes = new Map(
    [...state.notes].filter(
      ([, { shared, character }]) => shared && (!character || characters.has(character)),
    ),
  );
  return { ...state, characters, notes };
}

/** Searches only the characters whom the audience may see, so that a refusal cannot reveal an NPC. */
export function characterShown(state: State, audience: Audience, nameOrId: string): Character {
  return characterNamed(stateShownTo(state, audience), nameOrId);
}

function isLineShown(state: State, { about }: Line, audience: Audience): boolean {
  return about === undefined || isShownTo(audience, state.characters.get(about));
}

export function hasPublicLine(state: State, lines: readonly Line[]): boolean {
  return lines.some((line) => isLineShown(state, line, "players"));
}

export function linesShown(state: State, { lines }: Entry, audience: Audience): Line[] {
  return lines.filter((line) => isLineShown(state, line, audience));
}
