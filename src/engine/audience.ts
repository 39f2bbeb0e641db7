import type { Character } from "../campaign/state.js";

export type Audience = "referee" | "players";

/** Players see the party's PCs, and nothing of NPCs. */
export function isShownTo(audience: Audience, character: Character | undefined): boolean {
  return audience === "referee" || character?.npc === false;
}
