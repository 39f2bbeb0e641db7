import { nameKey } from "../campaign/basics/names.js";
import type { Character } from "../campaign/state/state.js";
import type { Audience } from "../engine/audience.js";
import { REFEREE } from "../engine/play.js";

/** Who someone is at one campaign's table. The referee's seat has no `player`. */
export interface Seat {
  player?: string;
  /** Of the key in their link. A player keeps the seat only while the campaign knows it. */
  hash?: string;
}

export function audienceOf({ player }: Seat): Audience {
  return player === undefined ? "referee" : "players";
}

/** The name under which the history records this seat's entries. */
export function senderAt({ player }: Seat): string {
  return player ?? REFEREE;
}

/** A sheet's `player` is the one record of who runs a character. */
export function runs(player: string, character: Pick<Character, "npc" | "player">): boolean {
  return !character.npc && character.player !== null && nameKey(character.player) === nameKey(player);
}
