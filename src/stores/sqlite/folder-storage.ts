import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../../engine/entry.js";
import type { History } from "../../engine/history.js";
import { newestFirst } from "../../table/backups.js";
import { CampaignFileError } from "../../table/file-error.js";
import { freeId } from "../../table/file-names.js";
import { begunOf } from "../../table/identity.js";
import type { CampaignStore, Storage } from "../../table/storage.js";
import type { BackupView } from "../../table/views.js";
import { EXTENSION } from "../file-format.js";
import { type Survey, withOwners } from "./backup-owners.js";
import { backedUpIn, backupFolderOf, backupsOf, markAsLast, pathOfBackup } from "./backups.js";
import { campaignsIn } from "./data-folder.js";
import { explainingErrors } from "./errors.js";
import { FileBackups } from "./file-backups.js";
import { FileStore, type Records } from "./file-store.js";
import { begunIn } from "./format.js";
import { Ledger } from "./ledger.js";
import { findMissingPlay } from "./missing-play.js";
import { writingLedger } from "./new-file.js";
import { bytesOf, historyIn, verified } from "./restoring.js";
import type { ServerDatabase } from "./server-database.js";
import { inTurns } from "./steps.js";

/** The campaign files in a folder. A campaign's id is its file's name. */
export class FolderStorage implements Storage {
  readonly #opened = new Map<string, FileStore>();

  constructor(
    private readonly folder: string,
    private readonly database: ServerDatabase,
  ) {}

  /** Looks at each file, so that records follow the campaigns that were renamed or replaced. */
  survey(): Survey {
    return new Map(
      campaignsIn(this.folder).map((id) => {
        const path = this.#pathOf(id);
        const begun = begunIn(path);
        if (begun !== undefined) this.#recordsOf(id).claim(begun);
        const isCopy = backupsOf(path, begun).some(({ occasion }) => occasion === "restore");
        return [id, { path, begun, isCopy }];
      }),
    );
  }

  async ids(): Promise<string[]> {
    // A lost file is rescued first, so that any copy of it is compared with all that it held.
    for (const [id, store] of this.#opened) if (!existsSync(this.#pathOf(id))) await store.inspect();
    const files = this.survey();
    const backedUp = this.#backups(files).flatMap(({ campaign, gone }) => (gone ? [] : campaign));
    return [...new Set([...files.keys(), ...backedUp])];
  }

  open(id: string, warn: (message: string) => void): CampaignStore {
    const store = new FileStore(this.#pathOf(id), this.#recordsOf(id), warn);
    this.#opened.set(id, store);
    return store;
  }

  /** A copy of a campaign whose file is lost takes its place, and so keeps its links. */
  async create(name: string, entries: readonly Entry[]): Promise<string> {
    const ids = await this.ids();
    const hasFile = (id: string): boolean => existsSync(this.#pathOf(id));
    const id =
      ids.find((some) => !hasFile(some) && backupsOf(this.#pathOf(some), begunOf(entries)).length > 0) ??
      freeId(name, (some) => ids.includes(some) || hasFile(some));
    await inTurns(writingLedger(this.#pathOf(id), entries));
    // If this backup fails, so does the one that the table makes next, which warns the referee.
    new FileBackups(this.#pathOf(id), () => {}).restored(entries);
    return id;
  }

  /** The file itself becomes the last backup, which needs no room on the disk. */
  async remove(id: string): Promise<void> {
    const path = this.#pathOf(id);
    const own = this.#backups(this.survey()).filter(({ campaign }) => campaign === id);
    explainingErrors(path, () => {
      mkdirSync(backupFolderOf(path), { recursive: true });
      if (existsSync(path)) renameSync(path, this.#lastPathOf(path));
      // Where it was lost or damaged, or had another name, the latest backup is the last.
      for (const { name, file } of own) markAsLast(this.#pathOf(name), file);
    });
    this.#opened.delete(id);
    this.database.forget(id);
  }

  async backups(): Promise<BackupView[]> {
    return this.#backups(this.survey());
  }

  async readBackup({ name, file }: BackupView): Promise<History> {
    return verified(join(backupFolderOf(this.#pathOf(name)), file));
  }

  async readCopy(bytes: Uint8Array, source: string): Promise<History> {
    return historyIn(bytes, source);
  }

  async writeCopy(entries: readonly Entry[]): Promise<Uint8Array<ArrayBuffer>> {
    return bytesOf(entries);
  }

  #pathOf(id: string): string {
    return join(this.folder, `${id}${EXTENSION}`);
  }

  #recordsOf(id: string): Records {
    return {
      claim: (begun) =>
        this.database.claim(id, begun, (other) => {
          const path = this.#pathOf(other);
          if (existsSync(path) && (begunIn(path) ?? begun) === begun) return true;
          // A lost campaign keeps its record, unless this file holds all of its play.
          return findMissingPlay(this.#pathOf(id), backupsOf(path, begun)) !== undefined;
        }),
      read: () => this.database.record(id),
      change: (change) => this.database.changeRecord(id, change),
    };
  }

  #backups(files: Survey): BackupView[] {
    return backedUpIn(this.folder)
      .flatMap((name) => withOwners(name, backupsOf(this.#pathOf(name)), files))
      .sort((one, other) => one.campaign.localeCompare(other.campaign) || newestFirst(one, other));
  }

  /** A file that cannot be read is no backup, but is kept all the same. */
  #lastPathOf(path: string): string {
    try {
      return pathOfBackup(path, new Ledger(path, () => {}, 0).known.entries, "deletion");
    } catch (error) {
      if (!(error instanceof CampaignFileError) || error.code === "busy") throw error;
      return join(backupFolderOf(path), `unreadable-${crypto.randomUUID()}${EXTENSION}`);
    }
  }
}
