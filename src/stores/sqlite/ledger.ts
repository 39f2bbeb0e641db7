import { type Stats, statSync } from "node:fs";
import { FORMAT_VERSION, upgrade } from "../../engine/entry.js";
import { History } from "../../engine/history.js";
import { RULEBOOK } from "../../rules.js";
import { backupsDue } from "../../table/backups.js";
import { CampaignFileError } from "../../table/file-error.js";
import {
  appendRows,
  holds,
  type LastRow,
  NO_ROWS,
  readRows,
  versionOf,
  writeSchema,
} from "../file-format.js";
import { backingUp, backupsOf } from "./backups.js";
import { explainingErrors } from "./errors.js";
import { FileBackups } from "./file-backups.js";
import { mustBeCampaign } from "./format.js";
import { Sqlite } from "./sqlite.js";
import { atOnce } from "./steps.js";

const MARKS = ["ino", "size", "mtimeMs", "ctimeMs"] as const;

/** A campaign file, and its history in memory. Other programs may write to the file, or replace it, at any time. */
export class Ledger {
  readonly #database: Sqlite;
  readonly #backups: FileBackups;
  #history = new History(RULEBOOK);
  #lastRow = NO_ROWS;
  #version = FORMAT_VERSION;
  /** The file as it was when the entries in memory were last found sound in it. */
  #trusted: Stats | undefined;
  /** Someone else has touched the file since its earlier rows were read. */
  #isUnchecked = false;

  /** `warn` hears what the referee should know although play goes on: a replaced file, or a failed backup. */
  constructor(
    readonly path: string,
    warn: (message: string) => void,
    patienceMs?: number,
  ) {
    this.#database = new Sqlite(path, patienceMs);
    this.#backups = new FileBackups(path, warn);
    // Listed first, so that a backup which another program makes meanwhile is not ahead of what is read.
    const backups = backupsOf(path);
    this.#backups.opened(this.read().entries, backups);
  }

  /** The history as it was when the file was last read or written. */
  get known(): History {
    return this.#history;
  }

  /** The history as it is in the file now. */
  read(): History {
    return this.#transaction("read", () => this.#history);
  }

  /** Saves the entries that `work` adds to the history, all of them or, if anything fails, none. */
  append<Result>(work: (history: History) => Result): Result {
    const { result, lastRow } = this.#transaction("write", () => {
      const result = work(this.#history);
      return {
        result,
        lastRow: this.#history.entries.length > this.#lastRow.number ? this.#save() : this.#lastRow,
      };
    });
    this.#lastRow = lastRow;
    // So that a write of its own is not taken for someone else's.
    const file = statSync(this.path, { throwIfNoEntry: false });
    if (file?.ino === this.#trusted?.ino) this.#trusted = file;
    return result;
  }

  /** Appends, and makes any backup that is then due: for a program that has no table to see to that. */
  write<Result>(work: (history: History) => Result): Result {
    const { result, before } = this.append((history) => ({
      before: history.entries.length,
      result: work(history),
    }));
    for (const due of backupsDue(this.#history.entries, before)) this.#backups.backUp(due);
    return result;
  }

  /** If anyone else has touched the file, reads it all again: what it has lost is rescued while still in memory. */
  inspect(): void {
    try {
      this.#transaction("read", () => this.#recheck());
    } catch (error) {
      if (!(error instanceof CampaignFileError)) throw error;
    }
  }

  #transaction<Result>(mode: "read" | "write", work: () => Result): Result {
    try {
      return explainingErrors(this.path, () => {
        const file = statSync(this.path);
        const isTouched = MARKS.some((mark) => file[mark] !== this.#trusted?.[mark]);
        if (isTouched) mustBeCampaign(this.path);
        return this.#database.transaction(mode, () => {
          this.#catchUp(file, isTouched);
          return work();
        });
      });
    } catch (error) {
      this.#history.rewind(this.#lastRow.number);
      if (error instanceof CampaignFileError) this.#backups.failed(this.#history.entries, error);
      throw error;
    }
  }

  #catchUp(file: Stats, isTouched: boolean): void {
    const continues = holds(this.#database, this.#lastRow);
    const { entries, lastRow } = readRows(this.#database, this.path, continues ? this.#lastRow : NO_ROWS);
    // Another Boxcars only ever appends. Anything else may have damaged what was read before.
    const isAppended = entries.length > 0 && file.ino === this.#trusted?.ino;
    if (isTouched) {
      this.#isUnchecked = continues;
      if (!isAppended) this.#recheck();
    }
    this.#trusted = file;
    this.#version = versionOf(this.#database, this.path);
    for (const entry of entries) upgrade(entry, this.#version);
    if (!continues) {
      this.#backups.replaced(this.#history.entries, entries);
      this.#history = new History(RULEBOOK);
    }
    for (const entry of entries) this.#history.append(entry);
    this.#lastRow = lastRow;
  }

  #recheck(): void {
    if (!this.#isUnchecked) return;
    // Until it has passed, no later transaction trusts the file either.
    const trusted = this.#trusted;
    this.#trusted = undefined;
    readRows(this.#database, this.path, NO_ROWS);
    [this.#trusted, this.#isUnchecked] = [trusted, false];
  }

  #save(): LastRow {
    const { entries } = this.#history;
    if (this.#version === FORMAT_VERSION)
      return appendRows(this.#database, this.#lastRow, entries.slice(this.#lastRow.number));
    // An older file is read as it is, and is written anew with its first new entry. That never happens without a backup.
    const stored = readRows(this.#database, this.path, NO_ROWS).entries;
    atOnce(backingUp(this.path, stored, "migration", this.#version));
    writeSchema(this.#database, FORMAT_VERSION);
    return appendRows(this.#database, NO_ROWS, entries);
  }
}
