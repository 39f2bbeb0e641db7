import { counted } from "../../campaign/basics/wording.js";
import { FileBackups } from "../../stores/sqlite/file-backups.js";
import { createLedger } from "../../stores/sqlite/new-file.js";
import { historyIn } from "../../stores/sqlite/restoring.js";
import { mustOpenLikeCampaign } from "../../table/uploads.js";
import { readInput, sourceName } from "../input.js";
import { locate } from "../locate.js";
import { print, printJson, warn } from "../output.js";

export async function restore(file: string, campaign: string, { json }: { json?: boolean }): Promise<void> {
  const source = sourceName(file);
  const bytes = await readInput(file, Infinity, (opening) => mustOpenLikeCampaign(opening, source));
  const { state, entries } = historyIn(bytes, source);
  const path = locate(campaign);
  createLedger(path, entries);
  const backups = new FileBackups(path, warn);
  backups.restored(entries);
  backups.backUp({ entries, occasion: "restore" });
  if (json) printJson({ ok: true, path, entries: entries.length });
  else print(`${state.name} is restored to ${path}, with ${counted(entries.length, "entry", "entries")}.`);
}
