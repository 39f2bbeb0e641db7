import type { HistoryEntry } from "../../engine/views.js";

/** A reversal never changes the game sessions, so all that it can cancel of one is the awards given at its end. */
export function canBeReversed({
  type,
  lines,
}: Pick<HistoryEntry, "type"> & { lines: readonly unknown[] }): boolean {
  const gaveAwards = lines.length > 1;
  return type === "session.end" ? gaveAwards : !type.startsWith("session.");
}
