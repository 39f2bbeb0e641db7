import { counted } from "../../campaign/basics/wording.js";
import { getBackupPath, writeBackup } from "../../stores/sqlite/backups.js";
import { runAtOnce } from "../../stores/sqlite/steps.js";
import { openLedger } from "../locate.js";
import { print, printJson } from "../output.js";

export function backup(campaign: string, { json }: { json?: boolean }): void {
  const ledger = openLedger(campaign);
  const { state, entries } = ledger.read();
  runAtOnce(writeBackup(ledger.path, entries, "manual"));
  const path = getBackupPath(ledger.path, entries, "manual");
  if (json) printJson({ ok: true, path, entries: entries.length });
  else print(`${state.name} is backed up to ${path}, with ${counted(entries.length, "entry", "entries")}.`);
}
