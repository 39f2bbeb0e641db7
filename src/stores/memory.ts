import type { Entry } from "../engine/entry.js";
import { History } from "../engine/history.js";
import { RULEBOOK } from "../rules.js";
import {
  type Backup,
  type BackupOccasion,
  backupOf,
  isNeeded,
  newestFirst,
  pushedOut,
} from "../table/backups.js";
import { CampaignFileError } from "../table/file-error.js";
import { freeId } from "../table/file-names.js";
import type { CampaignStore, Copies, Storage, TableRecord, Work } from "../table/storage.js";
import type { BackupView } from "../table/views.js";

interface Kept {
  id: string;
  isDeleted: boolean;
  history: History;
  record: TableRecord;
  backups: (Backup & { file: string; held: readonly Entry[] })[];
}

function backUp(kept: Kept, entries: readonly Entry[], occasion: BackupOccasion): void {
  const backup = backupOf(entries, occasion);
  if (!isNeeded(backup, kept.backups)) return;
  const old = pushedOut(backup, kept.backups);
  const made = { ...backup, file: Object.values(backup).join(" "), held: [...entries] };
  kept.backups = [made, ...kept.backups.filter((some) => !old.includes(some))].sort(newestFirst);
}

/** Campaigns that last only as long as the program: the least that a storage must do. */
export class MemoryStorage implements Storage {
  readonly #kept: Kept[] = [];
  readonly readCopy: Copies["readCopy"];
  readonly writeCopy: Copies["writeCopy"];

  constructor({ readCopy, writeCopy }: Copies) {
    [this.readCopy, this.writeCopy] = [readCopy, writeCopy];
  }

  async ids(): Promise<string[]> {
    return this.#kept.flatMap(({ id, isDeleted }) => (isDeleted ? [] : id));
  }

  open(id: string): CampaignStore {
    const kept = (): Kept => this.#mustFind(id);
    return {
      read: async (work) => work(kept().history, kept().record),
      async write<Result>(work: Work<Result>): Promise<Result> {
        const { history, record } = kept();
        const { length } = history.entries;
        try {
          return work(history, record);
        } catch (error) {
          history.rewind(length);
          throw error;
        }
      },
      record: async () => kept().record,
      async changeRecord<Result>(change: (record: TableRecord) => Result): Promise<Result> {
        const record = structuredClone(kept().record);
        const result = change(record);
        kept().record = record;
        return result;
      },
      backUp: async (entries, occasion) => backUp(kept(), entries, occasion),
      watch: () => () => {},
      inspect: async () => {},
    };
  }

  async create(name: string, entries: readonly Entry[]): Promise<string> {
    const id = freeId(name, (some) => this.#find(some) !== undefined);
    const record = { switches: {}, links: [] };
    this.#kept.push({ id, isDeleted: false, history: new History(RULEBOOK, entries), record, backups: [] });
    return id;
  }

  async remove(id: string): Promise<void> {
    const kept = this.#mustFind(id);
    backUp(kept, kept.history.entries, "deletion");
    kept.isDeleted = true;
  }

  async backups(): Promise<BackupView[]> {
    return this.#kept.flatMap((kept) =>
      kept.backups.map(({ held, ...backup }) => ({
        ...backup,
        campaign: this.#ownerOf(kept),
        gone: kept.isDeleted,
        name: kept.id,
      })),
    );
  }

  async readBackup({ campaign, file }: BackupView): Promise<History> {
    const backups = this.#kept.find((kept) => this.#ownerOf(kept) === campaign)?.backups;
    const backup = backups?.find((some) => some.file === file);
    if (!backup) throw new CampaignFileError("missing", file);
    return new History(RULEBOOK, backup.held);
  }

  #ownerOf(kept: Kept): string {
    return kept.isDeleted ? `${kept.id}/${this.#kept.indexOf(kept)}` : kept.id;
  }

  #find(id: string): Kept | undefined {
    return this.#kept.find((kept) => kept.id === id && !kept.isDeleted);
  }

  #mustFind(id: string): Kept {
    const kept = this.#find(id);
    if (!kept) throw new CampaignFileError("missing", id);
    return kept;
  }
}
