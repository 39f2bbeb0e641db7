import CRC32 from "crc-32";
import initSqlJs, { type Database, type SqlJsStatic, type Statement } from "sql.js";
import { refuse } from "../../campaign/basics/refusal.js";
import { audit } from "../../engine/audit.js";
import { type Entry, FORMAT_VERSION } from "../../engine/entry.js";
import type { History } from "../../engine/history.js";
import { readCampaign } from "../../formats/exports/campaign.js";
import { CampaignFileError } from "../../table/file-error.js";
import type { Copies } from "../../table/storage.js";
import {
  appendRows,
  isSqlite,
  type LastRow,
  mustHeadCampaign,
  NO_ROWS,
  readThoroughly,
  type Tables,
  writeSchema,
} from "../file-format.js";

const ENTRIES_A_STEP = 1_000;

function tablesOf(database: Database): Tables {
  const statements = new Map<string, Statement>();
  return {
    schema: "main",
    exec: (sql) => database.exec(sql),
    run(sql, ...values): void {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      statement.run(values);
    },
    rows: (sql, ...values) => database.exec(sql, values)[0]?.values ?? [],
    crc32: (data, from) =>
      CRC32.buf(typeof data === "string" ? new TextEncoder().encode(data) : data, from) >>> 0,
  };
}

export interface BrowserCopies extends Copies {
  /** Given an `earlier` file that holds the start of these entries, it adds only the rest, which is far quicker. */
  writeCopy(entries: readonly Entry[], earlier?: Uint8Array): Promise<Uint8Array<ArrayBuffer>>;
}

/** The last row of a file in this format. Any other file is emptied, and gets this format's tables. */
function prepare(tables: Tables): LastRow {
  const [[version] = []] = tables.rows("PRAGMA user_version");
  if (version !== FORMAT_VERSION) writeSchema(tables, FORMAT_VERSION);
  const [row] = tables.rows("SELECT number, checksum FROM entries ORDER BY number DESC LIMIT 1");
  return row ? { number: Number(row[0]), checksum: Number(row[1]) } : NO_ROWS;
}

/** Campaign files in a browser. SQLite is started, from the bytes of its program, only when the first is needed. */
export function browserCopies(program: () => ArrayBuffer): BrowserCopies {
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
        return audit(await using(bytes, (database) => entriesIn(database, source)), source);
      } catch (error) {
        if (error instanceof CampaignFileError) refuse("invalid", error.message);
        throw error;
      }
    },
    writeCopy: (entries, earlier) =>
      using(earlier && isSqlite(earlier) ? earlier : undefined, async (database) => {
        const tables = tablesOf(database);
        tables.exec("BEGIN");
        for (let lastRow = prepare(tables); lastRow.number < entries.length; ) {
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
