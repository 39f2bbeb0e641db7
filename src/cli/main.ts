#!/usr/bin/env node
import { CommanderError } from "commander";
import { Refusal, refusalOf } from "../campaign/basics/refusal.js";
import { complain, writeRefusal } from "./output.js";
import { program } from "./program.js";

// A reader such as `head` may stop listening; the work is already done by then.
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

// An ordinary end would collect libsql's connections, which stores/sqlite/connections.ts must prevent.
process.once("beforeExit", () => process.exit());
