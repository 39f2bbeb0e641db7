import CRC32 from "crc-32";
import type { Database, SqlJsStatic, Statement } from "sql.js";
import type { Entry } from "../../engine/entry.js";
import { appendRows, type Tables } from "../file-format.js";

// Adapts sql.js to the tables of a campaign file. A worker loads this file too, so it must not import the engine.

export function adaptDatabase(database: Database): Tables {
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

/** Adds entries to a campaign file that is in the current format. */
export async function extendFile(sqlite: SqlJsStatic, file: Blob, added: readonly Entry[]): Promise<Blob> {
  const database = new sqlite.Database(new Uint8Array(await file.arrayBuffer()));
  try {
    const tables = adaptDatabase(database);
    const [last = []] = tables.rows("SELECT number, checksum FROM entries ORDER BY number DESC LIMIT 1");
    tables.exec("BEGIN");
    appendRows(tables, { number: Number(last[0]), checksum: Number(last[1]) }, added);
    tables.exec("COMMIT");
    return new Blob([new Uint8Array(database.export())]);
  } finally {
    database.close();
  }
}
