import type { HistoryEntry } from "../engine/views.js";

/** Whether an entry has been undone or reversed, and so no longer counts. */
export function isCancelled({ undoneBy, reversedBy }: HistoryEntry): boolean {
  return undoneBy !== undefined || reversedBy !== undefined;
}
