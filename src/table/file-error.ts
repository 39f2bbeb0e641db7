type FileErrorCode =
  | "missing"
  | "exists"
  | "not-a-campaign"
  | "damaged"
  | "too-new"
  | "busy"
  | "disk-full"
  | "no-access"
  | "io"
  | "no-backup";

const EXPLANATIONS: Record<FileErrorCode, string> = {
  missing: "does not exist. If it was deleted, restore a backup.",
  exists: "already exists, and Boxcars never overwrites a campaign. Choose another name.",
  "not-a-campaign":
    "is not a Boxcars campaign. It has been left untouched. If it once was one, restore a backup.",
  damaged: "is damaged, and has been left untouched. Restore a backup, or open another copy of it.",
  "too-new":
    "was saved by a newer release of Boxcars, and has been left untouched. Update Boxcars to open it.",
  busy: "is held by another program, so nothing was saved. Try again in a moment.",
  "disk-full":
    "cannot be saved, because the disk is full. Nothing was changed. Free some space and try again.",
  "no-access": "or its folder is read-only or closed to you, so nothing was changed. Check its permissions.",
  "no-backup":
    "is where backups go, and none could be saved there. Check that the disk has room, and that the folder is not read-only.",
  io: "could not be read or written, so nothing was changed. Check the disk, and that it has room.",
};

/** Something is wrong with a campaign file. The message says what is wrong, and how to fix it. */
export class CampaignFileError extends Error {
  override readonly name = "CampaignFileError";

  constructor(
    readonly code: FileErrorCode,
    readonly path: string,
    cause?: unknown,
  ) {
    super(`${path} ${EXPLANATIONS[code]}`, { cause });
  }
}

export function isFileError(error: unknown, ...codes: FileErrorCode[]): boolean {
  return error instanceof CampaignFileError && codes.includes(error.code);
}
