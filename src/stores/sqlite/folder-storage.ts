import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../../engine/entry.js";
import { compareNewestFirst } from "../../table/backups.js";
import { getBegun } from "../../table/copies.js";
import { CampaignFileError } from "../../table/file-error.js";
import { findFreeId } from "../../table/file-names.js";
import type { CampaignStore, Copies, Storage, Warn } from "../../table/storage.js";
import type { BackupView } from "../../table/views.js";
import { EXTENSION } from "../file-format.js";
import { assignOwners, type Survey } from "./backup-owners.js";
import { getBackupFolder, getBackupPath, listBackedUp, listBackupFiles, markAsLast } from "./backups.js";
import { listCampaignFiles } from "./data-folder.js";
import { explainErrors } from "./errors.js";
import { FileLog } from "./file-log.js";
import { FileStore, type RecordSlot } from "./file-store.js";
import { readBegun, readFileEntries } from "./format.js";
import { writeLedger } from "./new-file.js";
import { findMissingPlay, recordRollback } from "./rescue.js";
import { readCopy, writeCopy } from "./restoring.js";
import type { ServerDatabase } from "./server-database.js";
import { runInTurns } from "./steps.js";

/** The campaign files in a folder. A campaign's id is its file's name. */
export class FolderStorage implements Storage {
  readonly copies: Copies = {
    readCopy: async (bytes, source) => readCopy(bytes, source),
    writeCopy: async (entries) => writeCopy(entries),
  };

  constructor(
    private readonly folder: string,
    private readonly database: ServerDatabase,
  ) {}

  /** Looks at each file, so that records follow the campaigns that were renamed or replaced. */
  survey(): Survey {
    return new Map(
      listCampaignFiles(this.folder).map((id) => {
        const path = this.#getPath(id);
        const begun = readBegun(path);
        if (begun !== undefined) this.#getRecordSlot(id).claim(begun);
        const isCopy = listBackupFiles(path, begun).some(({ occasion }) => occasion === "restore");
        return [id, { path, begun, isCopy }];
      }),
    );
  }

  async listIds(): Promise<string[]> {
    const files = this.survey();
    const backedUp = this.#findBackups(files).flatMap(({ campaign, gone }) => (gone ? [] : campaign));
    return [...new Set([...files.keys(), ...backedUp])];
  }

  open(id: string, warn: Warn): CampaignStore {
    return new FileStore(this.#getPath(id), this.#getRecordSlot(id), warn);
  }

  /** A copy of a campaign whose file is lost takes its place, and so keeps its links. */
  async create(name: string, entries: readonly Entry[]): Promise<string> {
    const ids = await this.listIds();
    const hasFile = (id: string): boolean => existsSync(this.#getPath(id));
    const id =
      ids.find(
        (some) => !hasFile(some) && listBackupFiles(this.#getPath(some), getBegun(entries)).length > 0,
      ) ?? findFreeId(name, (some) => ids.includes(some) || hasFile(some));
    await runInTurns(writeLedger(this.#getPath(id), entries));
    // If this backup fails, so does the one that the table makes next, which warns the referee.
    recordRollback(this.#getPath(id), entries, () => {});
    return id;
  }

  /** The file itself becomes the last backup, which needs no room on the disk. */
  async remove(id: string): Promise<void> {
    const path = this.#getPath(id);
    const own = this.#findBackups(this.survey()).filter(({ campaign }) => campaign === id);
    explainErrors(path, () => {
      mkdirSync(getBackupFolder(path), { recursive: true });
      if (existsSync(path)) renameSync(path, this.#chooseLastPath(path));
      // If the file was lost, damaged or renamed, its latest backup is marked as the last instead.
      for (const { name, file } of own) markAsLast(this.#getPath(name), file);
    });
    this.database.forget(id);
  }

  async listBackups(): Promise<BackupView[]> {
    return this.#findBackups(this.survey());
  }

  async readBackup({ name, file }: BackupView): Promise<Entry[]> {
    return readFileEntries(join(getBackupFolder(this.#getPath(name)), file));
  }

  #getPath(id: string): string {
    return join(this.folder, `${id}${EXTENSION}`);
  }

  #getRecordSlot(id: string): RecordSlot {
    return {
      claim: (begun) =>
        this.database.claim(id, begun, (other) => {
          const path = this.#getPath(other);
          if (existsSync(path) && (readBegun(path) ?? begun) === begun) return true;
          // A lost campaign keeps its record, unless this file holds all of its play.
          return findMissingPlay(this.#getPath(id), listBackupFiles(path, begun)) !== undefined;
        }),
      read: () => this.database.readRecord(id),
      change: (change) => this.database.changeRecord(id, change),
    };
  }

  #findBackups(files: Survey): BackupView[] {
    return listBackedUp(this.folder)
      .flatMap((name) => assignOwners(name, listBackupFiles(this.#getPath(name)), files))
      .sort((one, other) => one.campaign.localeCompare(other.campaign) || compareNewestFirst(one, other));
  }

  /** Chooses where a deleted campaign's file goes. One that cannot be read is kept too, but not listed as a backup. */
  #chooseLastPath(path: string): string {
    try {
      return getBackupPath(path, new FileLog(path, () => {}, 0).readAll().entries, "deletion");
    } catch (error) {
      if (!(error instanceof CampaignFileError) || error.code === "busy") throw error;
      return join(getBackupFolder(path), `unreadable-${crypto.randomUUID()}${EXTENSION}`);
    }
  }
}
