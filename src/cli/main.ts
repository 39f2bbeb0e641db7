#!/usr/bin/env node
import { CommanderError } from "commander";
import { Refusal, refusalOf } from "../campaign/basics/refusal.js";
import { complain, writeRefusal } from "./output.js";
import { program } from "./program.js";

// A reader such as `head` may close the pipe early. That is not an error, because the work is already done.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain(`The output could not be written: ${error.message}`);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof Refusal) complain(writeRefusal(refusalOf(error)));
  else complain(error instanceof Error ? error.message : String(error));
}

// A normal exit would garbage-collect libsql's connections. See stores/sqlite/connections.ts for why that must not
// happen.
process.once("beforeExit", () => process.exit());
