import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import type { Entry } from "../../engine/entry.js";
import {
  BACKUP_OCCASIONS,
  type Backup,
  type BackupOccasion,
  backupOf,
  isNeeded,
  newestFirst,
  pushedOut,
} from "../../table/backups.js";
import { fingerprintOf } from "../../table/copies.js";
import { CampaignFileError } from "../../table/file-error.js";
import { begunOf } from "../../table/identity.js";
import { EXTENSION } from "../file-format.js";
import { explainingErrors } from "./errors.js";
import { writingLedger } from "./new-file.js";
import type { Steps } from "./steps.js";

export interface BackupFile extends Backup {
  path: string;
  /** Stands for the time at which its campaign began, and so tells that from a deleted namesake. */
  origin: string;
  /** Of its history. Backups that earlier releases made have none. */
  checksum: string | undefined;
}

const FOLDER = "boxcars-backups";
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(\d+)-([a-z]+)-([0-9a-f]+)(?:-([0-9a-f]+))?\.boxcars$/;

export const backupFolderOf = (campaign: string): string =>
  join(dirname(campaign), FOLDER, basename(campaign, EXTENSION));

export const originOf = (begun: string): string => crc32(begun).toString(16);

/** By each history's last entry. A file that stays lost is offered for rescue each time that it is looked for. */
const checksums = new WeakMap<object, string>();

function checksumOf(entries: readonly Entry[]): string {
  const last = entries.at(-1) ?? entries;
  const checksum = checksums.get(last) ?? (fingerprintOf(entries).checksum >>> 0).toString(16);
  checksums.set(last, checksum);
  return checksum;
}

function backupPath(campaign: string, backup: Omit<BackupFile, "path">): string {
  const { at, entries, occasion, origin, checksum } = backup;
  const parts = [at.replaceAll(":", ""), entries, occasion, origin, checksum ?? []].flat();
  return join(backupFolderOf(campaign), `${parts.join("-")}${EXTENSION}`);
}

/** A folder that cannot be read has no backup to offer, and must not hide the others. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The names of the campaigns in a folder that have backups, deleted ones included. */
export function backedUpIn(folder: string): string[] {
  return namesIn(join(folder, FOLDER));
}

/**
 * Newest first: of the campaign that began then or, if that is not known, of all that have had this path.
 * Files that someone else put there are not counted, and so never deleted.
 */
export function backupsOf(campaign: string, begun?: string): BackupFile[] {
  const folder = backupFolderOf(campaign);
  return namesIn(folder)
    .flatMap((name) => {
      const [, hour, minute, second, entries, written, origin = "", checksum] = NAME.exec(name) ?? [];
      const occasion = BACKUP_OCCASIONS.find((some) => some === written);
      if (!occasion || (begun !== undefined && origin !== originOf(begun))) return [];
      const at = `${hour}:${minute}:${second}Z`;
      return { path: join(folder, name), at, entries: Number(entries), occasion, origin, checksum };
    })
    .sort(newestFirst);
}

/** Makes a backup the mark of its campaign's deletion, unless another of that campaign is. */
export function markAsLast(campaign: string, file: string): void {
  const backups = backupsOf(campaign);
  const last = backups.find(({ path }) => basename(path) === file);
  if (last && !backups.some(({ origin, occasion }) => origin === last.origin && occasion === "deletion"))
    renameSync(last.path, backupPath(campaign, { ...last, occasion: "deletion" }));
}

export function pathOfBackup(campaign: string, entries: readonly Entry[], occasion: BackupOccasion): string {
  const [origin, checksum] = [originOf(begunOf(entries)), checksumOf(entries)];
  return backupPath(campaign, { ...backupOf(entries, occasion), origin, checksum });
}

/** Written from entries whose checksums held, so damage to the file is never copied into a backup. */
export function* backingUp(
  campaign: string,
  entries: readonly Entry[],
  occasion: BackupOccasion,
  version?: number,
): Steps {
  const [backup, earlier] = [backupOf(entries, occasion), backupsOf(campaign, begunOf(entries))];
  const alike = earlier.filter(({ checksum }) => checksum === checksumOf(entries));
  if (!isNeeded(backup, alike)) return;
  const path = pathOfBackup(campaign, entries, occasion);
  try {
    yield* writingLedger(path, entries, version);
  } catch (error) {
    // Another program may have made the very same one meanwhile.
    if (!existsSync(path)) throw new CampaignFileError("no-backup", dirname(path), error);
  }
  for (const old of pushedOut(backup, earlier))
    explainingErrors(old.path, () => rmSync(old.path, { force: true }));
}
