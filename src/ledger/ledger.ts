import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Entry } from "../engine/entry.js";
import { History } from "../engine/history.js";
import { CampaignFileError, explainingErrors } from "./errors.js";
import { appendRows, holds, mustBeCampaign, NO_ROWS, readRows, SCHEMA } from "./format.js";
import { Sqlite } from "./sqlite.js";

/** Writes a new campaign file, which appears whole or not at all. */
export function createLedger(path: string, entries: readonly Entry[]): void {
  const folder = dirname(resolve(path));
  const draft = join(folder, `.${randomUUID()}.draft`);
  explainingErrors(path, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, "");
    try {
      const database = new Sqlite(draft);
      try {
        database.transaction("write", () => {
          database.exec(SCHEMA);
          appendRows(database, NO_ROWS, entries);
        });
      } finally {
        database.close();
      }
      // Claims the name, or fails if it is taken. A rename alone would overwrite.
      writeFileSync(path, "", { flag: "wx" });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function fingerprint(path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(path);
  return [ino, size, mtimeMs, ctimeMs].join();
}

/** A campaign file, and its history in memory. Other programs may write to the file, or replace it, at any time. */
export class Ledger {
  #database: Sqlite | undefined;
  #fingerprint = "";
  #history = new History();
  #tip = NO_ROWS;

  /** `onLoss` hears of a replaced file that lacks some of the entries read before, and is given all of those. */
  constructor(
    readonly path: string,
    private readonly onLoss?: (missing: number, former: readonly Entry[]) => void,
  ) {
    this.read();
  }

  /** The history as it is in the file now. */
  read(): History {
    return this.#transaction("read", () => this.#history);
  }

  /** Saves the entries that `work` adds to the history, all of them or, if anything fails, none. */
  write<Result>(work: (history: History) => Result): Result {
    try {
      const [result, tip] = this.#transaction("write", (database) => {
        const result = work(this.#history);
        return [
          result,
          appendRows(database, this.#tip, this.#history.entries.slice(this.#tip.number)),
        ] as const;
      });
      this.#tip = tip;
      this.#fingerprint = fingerprint(this.path);
      return result;
    } catch (error) {
      this.#history.rewind(this.#tip.number);
      // A connection that found the file read-only stays so, even once that is mended.
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  #transaction<Result>(mode: "read" | "write", work: (database: Sqlite) => Result): Result {
    return explainingErrors(this.path, () => {
      const database = this.#connect();
      return database.transaction(mode, () => {
        this.#catchUp(database);
        return work(database);
      });
    });
  }

  /** A connection keeps to the file that it opened, so one that someone else has touched is opened anew. */
  #connect(): Sqlite {
    const found = fingerprint(this.path);
    if (this.#database && found === this.#fingerprint) return this.#database;
    this.close();
    mustBeCampaign(this.path);
    this.#database = new Sqlite(resolve(this.path));
    this.#fingerprint = found;
    return this.#database;
  }

  #catchUp(database: Sqlite): void {
    const continues = holds(database, this.#tip);
    const { entries, tip } = readRows(database, this.path, continues ? this.#tip : NO_ROWS);
    if (tip.number === 0) throw new CampaignFileError("damaged", this.path);
    if (!continues) {
      const former = this.#history.entries;
      const shared = former.findIndex(
        (entry, index) => JSON.stringify(entry) !== JSON.stringify(entries[index]),
      );
      if (shared >= 0) this.onLoss?.(former.length - shared, former);
      this.#history = new History();
    }
    for (const entry of entries) this.#history.append(entry);
    this.#tip = tip;
  }
}
