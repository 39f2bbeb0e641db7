import type { Entry } from "../../engine/entry.js";
import type { BackupOccasion } from "../../table/backups.js";
import { getBegun } from "../../table/copies.js";
import type { CampaignStore, Position, Stored, TableRecord, Warn } from "../../table/storage.js";
import { writeBackup } from "./backups.js";
import { FileLog } from "./file-log.js";
import { readBegun } from "./format.js";
import { runInTurns } from "./steps.js";

/** The file is polled, because file watchers miss changes in synced folders. */
const POLL_EVERY_MS = 400;

/** The place where the table's record for one file is kept. */
export interface RecordSlot {
  /** Makes sure that the record is that of the campaign which began at this time. */
  claim(begun: string): void;
  read(): TableRecord;
  change<Result>(change: (record: TableRecord) => Result): Result;
}

/** One campaign of a server: its entries in a campaign file, and its record in the server's database. */
export class FileStore implements CampaignStore {
  readonly #log: FileLog;
  /** When the campaign that was last read from the file began. */
  #begun: string | undefined;
  #claimed: string | undefined;

  constructor(
    private readonly path: string,
    private readonly slot: RecordSlot,
    warn: Warn,
  ) {
    // A busy file fails at once, because SQLite's own way of waiting would stop the whole server.
    this.#log = new FileLog(path, warn, 0);
  }

  async readAll(): Promise<Stored> {
    const whole = this.#log.readAll();
    this.#begun = getBegun(whole.entries);
    return { ...whole, record: this.#claimSlot(this.#begun).read() };
  }

  async readAfter(position: Position, isThorough: boolean): Promise<Stored | undefined> {
    const tail = this.#log.readAfter(position, isThorough);
    return tail && { ...tail, record: this.#claimSlot(this.#begun).read() };
  }

  async append(entries: readonly Entry[], { end }: Stored): Promise<Position> {
    return this.#log.append(entries, end);
  }

  async readRecord(): Promise<TableRecord> {
    return this.#claimSlot(readBegun(this.path)).read();
  }

  async changeRecord<Result>(change: (record: TableRecord) => Result): Promise<Result> {
    return this.#claimSlot(readBegun(this.path)).change(change);
  }

  backUp(entries: readonly Entry[], occasion: BackupOccasion): Promise<void> {
    return runInTurns(writeBackup(this.path, entries, occasion));
  }

  async rescue(entries: readonly Entry[]): Promise<void> {
    this.#log.rescue(entries);
  }

  watch(onChange: () => void): () => void {
    const timer = setInterval(onChange, POLL_EVERY_MS);
    return () => clearInterval(timer);
  }

  #claimSlot(begun: string | undefined): RecordSlot {
    if (begun !== undefined && begun !== this.#claimed) {
      this.slot.claim(begun);
      this.#claimed = begun;
    }
    return this.slot;
  }
}
