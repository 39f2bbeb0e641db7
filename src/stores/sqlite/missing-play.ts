import type { Entry } from "../../engine/entry.js";
import { type BackupOccasion, newestFirst } from "../../table/backups.js";
import { compare } from "../../table/copies.js";
import { CampaignFileError } from "../../table/file-error.js";
import type { BackupFile } from "./backups.js";
import { checksumIn, entriesIn } from "./format.js";

/** Play that a campaign's latest backup holds, and that a file lacks. */
export interface MissingPlay {
  /** The whole history in the backup. */
  backedUp: Entry[];
  /** How many of those entries the file lacks. */
  count: number;
  /** A rescue backup holds this play, and the file has been played on since. */
  isLeftBehind: boolean;
}

/**
 * Compares a file with the latest of one campaign's backups, which are listed newest first. Gives nothing if the file
 * holds all of it, if the referee has gone back from it on purpose, or if either file cannot be read.
 */
export function findMissingPlay(path: string, backups: readonly BackupFile[]): MissingPlay | undefined {
  const [latest] = backups;
  if (!latest) return undefined;
  const wasMadeFor = (occasion: BackupOccasion): boolean =>
    backups.some((some) => some.occasion === occasion && newestFirst(some, latest) === 0);
  if (wasMadeFor("rollback")) return undefined;
  try {
    if (checksumIn(path, latest.entries) === checksumIn(latest.path, latest.entries)) return undefined;
    // One history has different row checksums in different formats, so the entries have the last word.
    const [own, backedUp] = [entriesIn(path, 0), entriesIn(latest.path, 0)];
    const { more: count } = compare(own, backedUp);
    const isPlayedOn = (own.at(-1)?.at ?? "") > (backedUp.at(-1)?.at ?? "");
    return count > 0 ? { backedUp, count, isLeftBehind: isPlayedOn && wasMadeFor("rescue") } : undefined;
  } catch (error) {
    if (error instanceof CampaignFileError) return undefined;
    throw error;
  }
}
