import type Database from "libsql";
import { loadLibsql } from "./libsql.js";

// libsql closes a connection twice when it is garbage collected, which reads freed memory and can crash on Windows:
// https://github.com/tursodatabase/libsql/issues/2251. So connections are used again, and none is ever let go.

/** A connection to a database in memory, to which a file can be attached. */
export class Connection {
  readonly database: Database.Database = new (loadLibsql())(":memory:");
  readonly #statements = new Map<string, Database.Statement>();

  constructor() {
    // With secure_delete, an erased ballot does not linger in free space. Only macOS needs fullfsync.
    this.database.exec("PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON");
  }

  prepare(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

const idle: Connection[] = [];
/** If a file fails to detach, its connection is never returned. This set keeps it from being garbage collected. */
const busy = new Set<Connection>();

export function borrowConnection(): Connection {
  const connection = idle.pop() ?? new Connection();
  busy.add(connection);
  return connection;
}

/** The connection must have no file attached. */
export function returnConnection(connection: Connection): void {
  busy.delete(connection);
  idle.push(connection);
}
