import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { counted } from "../../campaign/basics/wording.js";
import type { Entry } from "../../engine/entry.js";
import type { DueBackup } from "../../table/backups.js";
import { CampaignFileError } from "../../table/file-error.js";
import { begunOf } from "../../table/identity.js";
import { type BackupFile, backingUp, backupsOf, originOf } from "./backups.js";
import { findMissingPlay } from "./missing-play.js";
import { atOnce } from "./steps.js";

function writeLack(missing: number): string {
  return `Something, perhaps a sync tool, replaced this campaign's file with one that lacks ${counted(missing, "recent entry", "recent entries")}.`;
}

/** Rescues what a campaign's file loses, and warns the referee. A failure here never stops the game. */
export class FileBackups {
  constructor(
    private readonly path: string,
    private readonly warn: (message: string) => void,
  ) {}

  opened(found: readonly Entry[], backups: readonly BackupFile[]): void {
    const origin = originOf(begunOf(found));
    const own = backups.filter((backup) => backup.origin === origin);
    const missing = findMissingPlay(this.path, own);
    if (missing && !missing.isLeftBehind) this.#rescue(missing.backedUp, writeLack(missing.count));
  }

  /** For a file that the referee has just put here on purpose. Later play that it lacks is kept, but is no loss. */
  restored(found: readonly Entry[]): void {
    const missing = findMissingPlay(this.path, backupsOf(this.path, begunOf(found)));
    if (missing) this.backUp({ entries: missing.backedUp, occasion: "rollback" });
  }

  replaced(former: readonly Entry[], found: readonly Entry[]): void {
    const shared = former.findIndex((entry, index) => JSON.stringify(entry) !== JSON.stringify(found[index]));
    if (shared < 0) return;
    const isSame = begunOf(former) === begunOf(found);
    this.#rescue(
      former,
      isSame ? writeLack(former.length - shared) : "This campaign's file has taken the place of another's.",
    );
  }

  failed(former: readonly Entry[], { code }: CampaignFileError): void {
    if (former.length > 0 && ["missing", "damaged", "not-a-campaign"].includes(code))
      this.#rescue(former, "This campaign's file was damaged or deleted while it was open.");
  }

  backUp({ entries, occasion }: DueBackup): boolean {
    try {
      atOnce(backingUp(this.path, entries, occasion));
      return true;
    } catch (error) {
      if (!(error instanceof CampaignFileError)) throw error;
      this.warn(error.message);
      return false;
    }
  }

  #rescue(entries: readonly Entry[], cause: string): void {
    // A folder that is gone may be a memory stick's, and is not made again.
    const isRescued = existsSync(dirname(this.path)) && this.backUp({ entries, occasion: "rescue" });
    this.warn(
      `${cause} ${isRescued ? "A rescue backup has the campaign as it was." : "No backup could be made."}`,
    );
  }
}
