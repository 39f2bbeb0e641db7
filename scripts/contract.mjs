// Records what is newly promised to programs. It never takes a line away.
import { writeFileSync } from "node:fs";
import { current, PARTS, recorded, recordOf } from "../test/contract/promises.mjs";
import { scratch } from "./scratch.mjs";

const now = await current(scratch());
for (const part of PARTS)
  writeFileSync(recordOf(part), `${[...new Set([...recorded(part), ...now[part]])].sort().join("\n")}\n`);
