import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { endSession } from "../campaign/sessions.js";
import { counted } from "../campaign/wording.js";
import { type Entry, FORMAT_VERSION, upgrade } from "../engine/entry.js";
import { History } from "../engine/history.js";
import { backUp, type Occasion } from "./backups.js";
import { Connection } from "./connection.js";
import { CampaignFileError, explainingErrors } from "./errors.js";
import { appendRows, holds, NO_ROWS, readRows, type Tip, versionOf, writeSchema } from "./format.js";
import type { Sqlite } from "./sqlite.js";

const isLoss = ({ code }: CampaignFileError): boolean =>
  ["missing", "damaged", "not-a-campaign"].includes(code);

const dayOf = (entry: Entry | undefined): string => new Date(entry?.at ?? 0).toDateString();

/** A campaign file, and its history in memory. Other programs may write to the file, or replace it, at any time. */
export class Ledger {
  readonly #connection: Connection;
  #history = new History();
  #tip = NO_ROWS;
  #version = FORMAT_VERSION;
  /** The connection through which the file was last read. */
  #trusted: Sqlite | undefined;

  /** `warn` hears what the referee should know although play goes on: a replaced file, or a failed backup. */
  constructor(
    readonly path: string,
    private readonly warn: (message: string) => void,
  ) {
    this.#connection = new Connection(path);
    this.read();
  }

  /** The history as it is in the file now. */
  read(): History {
    return this.#transaction("read", () => this.#history);
  }

  /** Saves the entries that `work` adds to the history, all of them or, if anything fails, none. */
  write<Result>(work: (history: History) => Result): Result {
    const { result, added, tip } = this.#transaction("write", (database) => {
      const result = work(this.#history);
      const added = this.#history.entries.slice(this.#tip.number);
      return { result, added, tip: added.length > 0 ? this.#save(database, added) : this.#tip };
    });
    this.#tip = tip;
    this.#connection.noteWrite();
    if (added.some(({ type }) => type === endSession.type)) this.#tryBackup("session");
    return result;
  }

  /** Has SQLite look over every page, where reading checks only the entries. */
  checkPages(): void {
    this.#transaction("read", (database) => {
      if (database.value("PRAGMA integrity_check") !== "ok")
        throw new CampaignFileError("damaged", this.path);
    });
  }

  close(): void {
    this.#connection.close();
  }

  #transaction<Result>(mode: "read" | "write", work: (database: Sqlite) => Result): Result {
    try {
      return explainingErrors(this.path, () => {
        const { database } = this.#connection;
        return database.transaction(mode, () => {
          this.#catchUp(database);
          return work(database);
        });
      });
    } catch (error) {
      this.#history.rewind(this.#tip.number);
      if (!(error instanceof CampaignFileError)) throw error;
      // A connection that found the file read-only stays so, even once that is mended.
      this.close();
      if (isLoss(error)) this.#tryBackup("rescue");
      throw error;
    }
  }

  #catchUp(database: Sqlite): void {
    const continues = holds(database, this.#tip);
    const { entries, tip } = readRows(database, this.path, continues ? this.#tip : NO_ROWS);
    if (tip.number === 0) throw new CampaignFileError("damaged", this.path);
    // Whoever touched the file and added nothing was no Boxcars, and may have damaged what was read before.
    if (database !== this.#trusted && entries.length === 0) readRows(database, this.path, NO_ROWS);
    this.#trusted = database;
    this.#version = versionOf(database, this.path);
    for (const entry of entries) upgrade(entry, this.#version);
    if (!continues) this.#startOver(entries);
    for (const entry of entries) this.#history.append(entry);
    this.#tip = tip;
  }

  #startOver(found: readonly Entry[]): void {
    const former = this.#history.entries;
    const shared = former.findIndex((entry, index) => JSON.stringify(entry) !== JSON.stringify(found[index]));
    if (shared >= 0) {
      const missing = counted(former.length - shared, "recent entry", "recent entries");
      const rescue = this.#tryBackup("rescue")
        ? "A rescue backup has the campaign as it was."
        : "No backup could be made.";
      this.warn(
        `Something, perhaps a sync tool, replaced this campaign's file with one that lacks ${missing}. ${rescue}`,
      );
    }
    this.#history = new History();
  }

  #save(database: Sqlite, added: readonly Entry[]): Tip {
    if (this.#version < FORMAT_VERSION) return this.#migrate(database);
    if (dayOf(this.#history.entries[this.#tip.number - 1]) !== dayOf(added[0])) this.#tryBackup("daily");
    return appendRows(database, this.#tip, added);
  }

  /** An older file is read as it is, and is written anew with its first new entry. That never happens without a backup. */
  #migrate(database: Sqlite): Tip {
    backUp(this.path, readRows(database, this.path, NO_ROWS).entries, "migration", this.#version);
    writeSchema(database, FORMAT_VERSION);
    return appendRows(database, NO_ROWS, this.#history.entries);
  }

  /** Of the entries that were saved. A failure must not stop the game. */
  #tryBackup(occasion: Occasion): boolean {
    if (this.#tip.number === 0 || !existsSync(dirname(this.path))) return false;
    try {
      backUp(this.path, this.#history.entries.slice(0, this.#tip.number), occasion);
      return true;
    } catch (error) {
      if (!(error instanceof CampaignFileError)) throw error;
      this.warn(error.message);
      return false;
    }
  }
}
