import { basename } from "node:path";
import type { BackupView } from "../../table/views.js";
import { type BackupFile, originOf } from "./backups.js";
import { findMissingPlay } from "./missing-play.js";

/** What is known of each campaign in a folder, by the name of its file. A damaged one may not say when it began. */
export type Survey = ReadonlyMap<string, { path: string; begun: string | undefined; isCopy: boolean }>;

/** The id of the campaign that some backups of one origin belong to. One whose file is lost keeps its id. */
function ownerOf(name: string, backups: readonly BackupFile[], files: Survey): string | undefined {
  const isOrigin = (begun: string | undefined): boolean =>
    begun !== undefined && originOf(begun) === backups[0]?.origin;
  const here = files.get(name);
  if (here && (here.begun === undefined || isOrigin(here.begun))) return name;
  if (backups.some(({ occasion }) => occasion === "deletion")) return undefined;
  // Neither a restored copy nor a file that lacks some of the play is the campaign under a new name.
  const [renamed] =
    [...files].find(
      ([, { path, begun, isCopy }]) => !isCopy && isOrigin(begun) && !findMissingPlay(path, backups),
    ) ?? [];
  return renamed ?? (here ? undefined : name);
}

/** The backups that were made under one file name, each with the campaign that it belongs to now. */
export function withOwners(name: string, backups: readonly BackupFile[], files: Survey): BackupView[] {
  return backups.map(({ path, origin, at, entries, occasion }) => {
    const owner = ownerOf(
      name,
      backups.filter((some) => some.origin === origin),
      files,
    );
    // No file's name holds a slash.
    return {
      at,
      entries,
      occasion,
      campaign: owner ?? `${name}/${origin}`,
      gone: !owner,
      name,
      file: basename(path),
    };
  });
}
