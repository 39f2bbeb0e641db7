import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refuse } from "../campaign/refusal.js";
import { audit } from "../engine/audit.js";
import type { History } from "../engine/history.js";
import { readCampaign } from "../formats/exports/campaign.js";
import { CampaignFileError, explainingErrors } from "./errors.js";
import { isSqlite } from "./format.js";
import { Ledger } from "./ledger.js";

/** The history in a campaign file, with every page, checksum and event checked, and replayed. */
export function verified(path: string, source = path): History {
  const ledger = new Ledger(path, () => {});
  try {
    ledger.checkPages();
    return audit(ledger.read().entries, source);
  } finally {
    ledger.close();
  }
}

/** The history in a campaign export or in a copy of a campaign file, checked through. */
export function historyIn(bytes: Buffer, source: string): History {
  if (!isSqlite(bytes)) return readCampaign(bytes, source);
  const folder = explainingErrors(tmpdir(), () => mkdtempSync(join(tmpdir(), "boxcars-")));
  const copy = join(folder, "copy");
  try {
    explainingErrors(copy, () => writeFileSync(copy, bytes));
    return verified(copy, source);
  } catch (error) {
    if (error instanceof CampaignFileError) refuse("invalid", error.message.replace(copy, source));
    throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
