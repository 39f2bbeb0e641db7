import { endSession } from "../campaign/characters/sessions.js";
import type { Entry } from "../engine/entry.js";

// When a backup is made, and how long it is kept. Every store follows this.

/** Each occasion's series. Only backups of one series push each other out, so routine ones never replace a rescue. */
const SERIES = {
  daily: "routine",
  session: "routine",
  stop: "routine",
  restore: "restore",
  quiet: "quiet",
  manual: "manual",
  migration: "migration",
  rescue: "rescue",
  rollback: "rescue",
  deletion: "deletion",
} as const;

export type BackupOccasion = keyof typeof SERIES;
export const BACKUP_OCCASIONS = Object.keys(SERIES).filter((key): key is BackupOccasion => key in SERIES);

export interface Backup {
  /** The real time of its latest entry, to the second. */
  at: string;
  entries: number;
  occasion: BackupOccasion;
}

export function backupOf(entries: readonly Entry[], occasion: BackupOccasion): Backup {
  return { at: `${entries.at(-1)?.at.slice(0, 19)}Z`, entries: entries.length, occasion };
}

export function newestFirst(one: Backup, other: Backup): number {
  return other.at.localeCompare(one.at) || other.entries - one.entries;
}

const dayOf = (entry: Entry | undefined): string => new Date(entry?.at ?? 0).toDateString();

export interface DueBackup {
  entries: readonly Entry[];
  occasion: BackupOccasion;
}

/** The backups that a write calls for, which added the entries past `before`. */
export function backupsDue(entries: readonly Entry[], before: number): DueBackup[] {
  const added = entries.slice(before);
  const due: DueBackup[] = [];
  if (added.length > 0 && dayOf(entries[before - 1]) !== dayOf(added[0]))
    due.push({ entries: entries.slice(0, before), occasion: "daily" });
  if (added.some(({ type }) => type === endSession.type))
    due.push({ entries: [...entries], occasion: "session" });
  return due;
}

/**
 * A quiet spell or a stop calls only for what no backup holds yet. `existing` must all be backups of this same
 * history, so a store whose campaigns can be replaced first compares checksums.
 */
export function isNeeded({ at, entries, occasion }: Backup, existing: readonly Backup[]): boolean {
  const isIfMissing = occasion === "quiet" || occasion === "stop";
  return !existing.some(
    (some) => some.at === at && some.entries === entries && (isIfMissing || some.occasion === occasion),
  );
}

const [LATEST_KEPT, QUIET_KEPT, MONTHS_KEPT] = [10, 3, 12];

/**
 * Of backups listed newest first, those to keep: the latest ten, the last of each of the latest twelve months
 * that have any, and the last of every year. It counts and reads no clock, so a long break loses nothing.
 */
export function worthKeeping<Dated extends { at: string }>(backups: readonly Dated[]): Set<Dated> {
  const lastOfEach = (period: "YYYY" | "YYYY-MM"): Dated[] =>
    backups.filter(({ at }, place) => !backups[place - 1]?.at.startsWith(at.slice(0, period.length)));
  return new Set([
    ...backups.slice(0, LATEST_KEPT),
    ...lastOfEach("YYYY-MM").slice(0, MONTHS_KEPT),
    ...lastOfEach("YYYY"),
  ]);
}

/** Those of a campaign's earlier backups that a new one pushes out. */
export function pushedOut<Earlier extends Backup>(made: Backup, earlier: readonly Earlier[]): Earlier[] {
  const series = earlier.filter(({ occasion }) => SERIES[occasion] === SERIES[made.occasion]);
  const all = [made, ...series].sort(newestFirst);
  const kept = made.occasion === "quiet" ? new Set(all.slice(0, QUIET_KEPT)) : worthKeeping(all);
  return series.filter((backup) => !kept.has(backup));
}
