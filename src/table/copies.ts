import CRC32 from "crc-32";
import type { Entry } from "../engine/entry.js";
import type { Comparison } from "./views.js";

// How a copy of a campaign, such as a file from another laptop, stands to the one that is here.

/** Only what happened, and when. An upgrade may add other fields, so copies in different formats differ in those. */
const factsOf = (entry: Entry | undefined): string =>
  JSON.stringify([entry?.at, entry?.events, entry?.undoes]);

/** Identifies a history up to some length. Two copies are the same that far only if their checksums are. */
export interface Fingerprint {
  entries: number;
  checksum: number;
}

/** Given the fingerprint of an `earlier` part of the same history, it reads only the entries after that part. */
export function fingerprintOf(
  entries: readonly Entry[],
  length = entries.length,
  earlier: Fingerprint = { entries: 0, checksum: 0 },
): Fingerprint {
  const added = entries.slice(earlier.entries, length);
  return {
    entries: earlier.entries + added.length,
    checksum: added.reduce((checksum, entry) => CRC32.str(factsOf(entry), checksum), earlier.checksum),
  };
}

export function compare(
  own: readonly Entry[],
  copy: readonly Entry[],
): Pick<Comparison, "standing" | "more"> {
  const differs = own
    .slice(0, copy.length)
    .findIndex((entry, place) => factsOf(entry) !== factsOf(copy[place]));
  if (differs >= 0) return { standing: "parted", more: copy.length - differs };
  const more = Math.max(0, copy.length - own.length);
  return { standing: more > 0 ? "ahead" : "held", more };
}

/**
 * Sums up how a copy stands to each campaign that began as it did. A campaign that has it all comes before one that
 * could catch up, and that before one that has parted.
 */
export function closest(copy: readonly Entry[], comparisons: Comparison["others"]): Comparison {
  const isParted = ({ standing }: Pick<Comparison, "standing">): number => Number(standing === "parted");
  const [best = { standing: "new" as const, more: 0 }, ...others] = comparisons.toSorted(
    (one, other) => isParted(one) - isParted(other) || one.more - other.more,
  );
  return { ...best, others, fingerprint: fingerprintOf(copy) };
}
