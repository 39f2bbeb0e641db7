import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type Entry, FORMAT_VERSION, upgrade } from "../../engine/entry.js";
import { type Backup, isNeeded, newestFirst, pushedOut } from "../../table/backups.js";
import { CampaignFileError } from "../../table/file-error.js";
import type { TableRecord } from "../../table/storage.js";

/** A campaign, apart from its entries. Those are only ever added to, so a backup is a count of them. */
export interface Head {
  id: string;
  /** The id that it had, if it has been deleted. */
  formerId?: string;
  /** What its entries are kept under. A log is never used twice, so it always means one and the same history. */
  log: string;
  entries: number;
  /** The latest format among its entries. */
  format: number;
  record: TableRecord;
  backups: Backup[];
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  /** Entries that were saved together, as JSON, under the number of the last. */
  entries: { key: [log: string, last: number]; value: { format: number; json: string } };
}

const STORES = ["heads", "entries"] as const;
export type ReadTransaction = IDBPTransaction<Schema, typeof STORES, "readonly" | "readwrite">;
export type WriteTransaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

const ENTRIES_A_VALUE = 500;
const WHAT = "The campaign";

function explained(error: DOMException): CampaignFileError {
  if (error.name === "VersionError")
    return new CampaignFileError("too-new", "What this browser keeps", error);
  const isFull = error.name === "QuotaExceededError";
  return Object.assign(new CampaignFileError(isFull ? "disk-full" : "io", WHAT, error), {
    message: isFull
      ? "This was not saved, because the browser has no room left. Nothing earlier is lost. Save the campaign to a file, free some space on this device, and try again."
      : "The browser would not let Boxcars read or save, so nothing was changed. Save the campaign to a file if you can, and then reload this page.",
  });
}

export const hasCode = (error: unknown, ...codes: CampaignFileError["code"][]): boolean =>
  error instanceof CampaignFileError && codes.includes(error.code);

function abort(transaction: ReadTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended by itself.
  }
}

/** The browser's IndexedDB. Its transactions keep tabs from writing at once. */
export class Database {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  /**
   * Nothing but the transaction's own requests may be awaited in `work`. If that throws, nothing is saved.
   * It is run a second time if the connection has dropped.
   */
  write<Result>(work: (transaction: WriteTransaction) => Promise<Result>): Promise<Result> {
    // Without "strict", the browser says that it is done before the disk has it.
    return this.#transact(
      (database) => database.transaction(STORES, "readwrite", { durability: "strict" }),
      work,
    );
  }

  read<Result>(work: (transaction: ReadTransaction) => Promise<Result>): Promise<Result> {
    return this.#transact((database) => database.transaction(STORES, "readonly"), work);
  }

  close(): void {
    this.#connection?.then(
      (database) => database.close(),
      () => {},
    );
    this.#connection = undefined;
  }

  /** WebKit drops the connection of a tab in the background, so a failure gets one more try on a new connection. */
  async #transact<Transaction extends ReadTransaction, Result>(
    begin: (database: IDBPDatabase<Schema>) => Transaction,
    work: (transaction: Transaction) => Promise<Result>,
    isLastTry = false,
  ): Promise<Result> {
    let connection: Promise<IDBPDatabase<Schema>> | undefined;
    try {
      this.#connection ??= openDB<Schema>("boxcars", 1, {
        upgrade(database): void {
          database.createObjectStore("heads", { keyPath: "id" });
          database.createObjectStore("entries");
        },
        // A newer page wants to change the layout, or the user has cleared the browser's data.
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      connection = this.#connection;
      const transaction = begin(await connection);
      // Whichever of the two fails first has the cause.
      const [result] = await Promise.all([work(transaction), transaction.done]).catch((error) => {
        const cause = transaction.error ?? error;
        abort(transaction);
        throw cause;
      });
      return result;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      // Another transaction may have made a new connection already.
      if (this.#connection === connection) this.close();
      if (isLastTry) throw explained(error);
      return this.#transact(begin, work, true);
    }
  }
}

/** Those past `after`, which is where some saving ended. */
export async function readEntries(transaction: ReadTransaction, head: Head, after = 0): Promise<Entry[]> {
  if (head.format > FORMAT_VERSION) throw new CampaignFileError("too-new", WHAT);
  if (head.entries === after) return [];
  const values = await transaction
    .objectStore("entries")
    .getAll(IDBKeyRange.bound([head.log, after + 1], [head.log, Infinity]));
  const entries = values.flatMap(({ format, json }) => {
    const some: Entry[] = JSON.parse(json);
    for (const entry of some) upgrade(entry, format);
    return some;
  });
  if (after + entries.length !== head.entries) throw new CampaignFileError("damaged", WHAT);
  return entries;
}

/** Saves the head, with the entries that it does not count yet. */
export async function saveEntries(
  transaction: WriteTransaction,
  head: Head,
  entries: readonly Entry[],
): Promise<void> {
  for (let from = head.entries; from < entries.length; from += ENTRIES_A_VALUE) {
    const some = entries.slice(from, from + ENTRIES_A_VALUE);
    await transaction
      .objectStore("entries")
      .add({ format: FORMAT_VERSION, json: JSON.stringify(some) }, [head.log, from + some.length]);
  }
  await transaction.objectStore("heads").put({ ...head, entries: entries.length, format: FORMAT_VERSION });
}

/** Saves a history in a new log, under an id that is free. */
export function saveCampaign(
  transaction: WriteTransaction,
  { id, record, backups }: Pick<Head, "id" | "record" | "backups">,
  entries: readonly Entry[],
): Promise<void> {
  // `crypto.randomUUID` does not exist on plain http.
  const log = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return saveEntries(transaction, { id, log, entries: 0, format: FORMAT_VERSION, record, backups }, entries);
}

export function withBackup(head: Head, backup: Backup): Head {
  if (!isNeeded(backup, head.backups)) return head;
  const old = pushedOut(backup, head.backups);
  return {
    ...head,
    backups: [backup, ...head.backups.filter((some) => !old.includes(some))].sort(newestFirst),
  };
}
