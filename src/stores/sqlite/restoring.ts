import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refuse } from "../../campaign/basics/refusal.js";
import { audit } from "../../engine/audit.js";
import type { Entry } from "../../engine/entry.js";
import type { History } from "../../engine/history.js";
import { readCampaign } from "../../formats/exports/campaign.js";
import { RULEBOOK } from "../../rules.js";
import { CampaignFileError } from "../../table/file-error.js";
import { isSqlite } from "../file-format.js";
import { explainingErrors } from "./errors.js";
import { entriesIn } from "./format.js";
import { createLedger } from "./new-file.js";

/** The history in a campaign file, with every page, checksum and event checked, and replayed. Writes nothing. */
export function verified(path: string, source = path): History {
  return audit(RULEBOOK, entriesIn(path), source);
}

function inScratchFolder<Result>(work: (path: string) => Result): Result {
  const folder = explainingErrors(tmpdir(), () => mkdtempSync(join(tmpdir(), "boxcars-")));
  try {
    return work(join(folder, "copy"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The history in a campaign export or in a copy of a campaign file, checked through. */
export function historyIn(bytes: Uint8Array, source: string): History {
  if (!isSqlite(bytes)) return readCampaign(bytes, source);
  return inScratchFolder((copy) => {
    try {
      explainingErrors(copy, () => writeFileSync(copy, bytes));
      return verified(copy, source);
    } catch (error) {
      if (error instanceof CampaignFileError) refuse("invalid", error.message.replace(copy, source));
      throw error;
    }
  });
}

/** A campaign file that holds these entries. */
export function bytesOf(entries: readonly Entry[]): Uint8Array<ArrayBuffer> {
  return inScratchFolder((copy) => {
    createLedger(copy, entries);
    return new Uint8Array(readFileSync(copy));
  });
}
