import { statSync } from "node:fs";
import { InvalidArgumentError } from "commander";
import { refuse } from "../../campaign/basics/refusal.js";
import type { History } from "../../engine/history.js";
import { exportAs, exportToActor } from "../../formats/exports/export.js";
import type { Format } from "../../formats/exports/formats.js";
import { LARGEST_FILE } from "../../formats/importing.js";
import { holdsDatabase } from "../../stores/sqlite/format.js";
import { readInput, sourceName } from "../input.js";
import { openLedger } from "../locate.js";
import { printFile, warn } from "../output.js";
import { saveFile } from "../save.js";

interface Options {
  format: Format | "foundry";
  actor?: string;
  out?: string;
}

async function buildExport(
  history: History,
  character: string | undefined,
  { format, actor }: Options,
): Promise<string[]> {
  if (format !== "foundry") return exportAs(format, history, "referee", character);
  if (character === undefined || actor === undefined) {
    warn(
      "error: --format foundry takes a character, and --actor with the file that Foundry's Export Data made of them",
    );
    throw new InvalidArgumentError("");
  }
  const patched = exportToActor(
    history,
    "referee",
    character,
    await readInput(actor, LARGEST_FILE),
    sourceName(actor),
  );
  for (const { message } of patched.remarks) warn(message);
  return [patched.actor];
}

export async function exportTo(
  campaign: string,
  character: string | undefined,
  options: Options,
): Promise<void> {
  const pieces = await buildExport(openLedger(campaign).read(), character, options);
  const { out = "-" } = options;
  if (out === "-") {
    printFile(pieces);
    return;
  }
  if (statSync(out, { throwIfNoEntry: false })?.isFile() && holdsDatabase(out))
    refuse(
      "invalid",
      `${out} is a campaign or another database, which an export never overwrites. Choose another name.`,
    );
  await saveFile(out, pieces).catch((error: Error) =>
    refuse("invalid", `${out} cannot be written. ${error.message}`),
  );
}
