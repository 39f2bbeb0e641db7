// What a program written against Boxcars may rely on: as it is built now, and as it was recorded.
import { readFileSync } from "node:fs";
import { program } from "../../dist/cli/program.js";
import { serve } from "../support/served.mjs";
import { apiPromises } from "./api.mjs";
import { commandLinePromises } from "./command-line.mjs";
import { libraryPromises } from "./library.mjs";

export const PARTS = ["api", "command-line", "library"];

export const recordOf = (part) => `test/contract/${part}.txt`;

export function recorded(part) {
  return readFileSync(recordOf(part), "utf8").split(/\r?\n/).filter(Boolean);
}

/** `folder` is a scratch folder, for the server. */
export async function current(folder) {
  const { referee, stop } = await serve(folder);
  const { body } = await referee("GET", "/openapi.json");
  await stop();
  return {
    api: apiPromises(body),
    "command-line": commandLinePromises(program),
    library: libraryPromises({ boxcars: "dist/index.d.ts", "boxcars/node": "dist/node.d.ts" }),
  };
}
