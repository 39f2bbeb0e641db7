import initSqlJs, { type SqlJsStatic } from "sql.js";
import type { Entry } from "../../engine/entry.js";
import { extendFile } from "../../stores/browser/tables.js";

// Appending to a long campaign's file copies several megabytes. Doing that in a worker keeps the page responsive.

export interface Job {
  /** The WebAssembly binary of sql.js. */
  program: ArrayBuffer;
  file: Blob;
  added: readonly Entry[];
}

let sqlite: Promise<SqlJsStatic> | undefined;

/** Answers with the new file, or with null if it could not be made. */
addEventListener("message", async ({ data: { program, file, added } }: MessageEvent<Job>) => {
  sqlite ??= initSqlJs({ wasmBinary: program });
  postMessage(await sqlite.then((started) => extendFile(started, file, added)).catch(() => null));
});
