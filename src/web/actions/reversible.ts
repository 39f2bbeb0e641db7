import type { HistoryEntry } from "../../engine/views.js";

/** A reversal never changes the game sessions, so it could do nothing about the start or the end of one. */
export function canBeReversed({ type }: Pick<HistoryEntry, "type">): boolean {
  return type !== "session.start" && type !== "session.end";
}
