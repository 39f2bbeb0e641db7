import { closeSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Entry } from "../../engine/entry.js";
import { begunOf } from "../../table/identity.js";
import { HEADER_SIZE, isSqlite, mustHeadCampaign, readThoroughly } from "../file-format.js";
import { explainingErrors } from "./errors.js";
import { Sqlite } from "./sqlite.js";

/** Read by hand, since SQLite may write to a file, or beside it, merely by opening it. */
function headerOf(path: string): Buffer {
  const header = Buffer.alloc(HEADER_SIZE);
  const file = openSync(path, "r");
  try {
    readSync(file, header);
    return header;
  } finally {
    closeSync(file);
  }
}

export function holdsDatabase(path: string): boolean {
  return isSqlite(headerOf(path));
}

export function mustBeCampaign(path: string): void {
  mustHeadCampaign(headerOf(path), path);
}

function reading<Result>(path: string, work: (database: Sqlite) => Result, patienceMs?: number): Result {
  return explainingErrors(path, () => {
    mustBeCampaign(path);
    const database = new Sqlite(path, patienceMs);
    return database.transaction("read", () => work(database));
  });
}

/** With every page and checksum checked, and brought up to this format. */
export function entriesIn(path: string, patienceMs?: number): Entry[] {
  return reading(path, (database) => readThoroughly(database, path), patienceMs);
}

/** The checksum of a file's rows up to this number, or undefined if it has fewer rows. */
export function checksumIn(path: string, number: number): unknown {
  const sql = "SELECT CAST(checksum AS INTEGER) FROM entries WHERE number = ?";
  return reading(path, (database) => [...database.rows(sql, number)][0]?.[0], 0);
}

/** When the campaign in a file began, from its first row alone. Nothing, if that cannot be read just now. */
export function begunIn(path: string): string | undefined {
  try {
    const sql = "SELECT checksum, CAST(entry AS BLOB) FROM entries WHERE number = 1";
    const [[checksum, bytes] = []] = reading(path, (database) => [...database.rows(sql)], 0);
    const isSound = bytes instanceof Uint8Array && crc32(bytes) === checksum;
    return isSound ? begunOf([JSON.parse(new TextDecoder().decode(bytes))]) : undefined;
  } catch {
    return undefined;
  }
}
