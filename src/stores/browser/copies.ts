import initSqlJs, { type Database, type SqlJsStatic } from "sql.js";
import { refuse } from "../../campaign/basics/refusal.js";
import { audit } from "../../engine/audit.js";
import { type Entry, FORMAT_VERSION } from "../../engine/entry.js";
import type { History } from "../../engine/history.js";
import { readCampaign } from "../../formats/exports/campaign.js";
import { RULEBOOK } from "../../rules.js";
import { CampaignFileError } from "../../table/file-error.js";
import type { Copies } from "../../table/storage.js";
import {
  appendRows,
  isSqlite,
  mustHeadCampaign,
  NO_ROWS,
  readThoroughly,
  writeSchema,
} from "../file-format.js";
import { tablesOf } from "./tables.js";

const ENTRIES_A_STEP = 1_000;

/** Campaign files in a browser. SQLite is started, from the bytes of its program, only when the first is needed. */
export function browserCopies(program: () => ArrayBuffer): Copies {
  let sqlite: Promise<SqlJsStatic> | undefined;

  async function using<Result>(
    bytes: Uint8Array | undefined,
    work: (database: Database) => Result | Promise<Result>,
  ): Promise<Result> {
    sqlite ??= initSqlJs({ wasmBinary: program() });
    const database = new (await sqlite).Database(bytes);
    try {
      return await work(database);
    } finally {
      database.close();
    }
  }

  function entriesIn(database: Database, source: string): Entry[] {
    try {
      return readThoroughly(tablesOf(database), source);
    } catch (error) {
      throw error instanceof CampaignFileError ? error : new CampaignFileError("damaged", source, error);
    }
  }

  return {
    async readCopy(bytes, source): Promise<History> {
      if (!isSqlite(bytes)) return readCampaign(bytes, source);
      try {
        mustHeadCampaign(bytes, source);
        return audit(RULEBOOK, await using(bytes, (database) => entriesIn(database, source)), source);
      } catch (error) {
        if (error instanceof CampaignFileError) refuse("invalid", error.message);
        throw error;
      }
    },
    writeCopy: (entries) =>
      using(undefined, async (database) => {
        const tables = tablesOf(database);
        tables.exec("BEGIN");
        writeSchema(tables, FORMAT_VERSION);
        for (let lastRow = NO_ROWS; lastRow.number < entries.length; ) {
          // The page answers taps in between.
          if (lastRow.number > 0) await new Promise((resume) => setTimeout(resume));
          lastRow = appendRows(
            tables,
            lastRow,
            entries.slice(lastRow.number, lastRow.number + ENTRIES_A_STEP),
          );
        }
        tables.exec("COMMIT");
        return new Uint8Array(database.export());
      }),
  };
}
