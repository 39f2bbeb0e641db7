import { counted, listed } from "../../campaign/basics/wording.js";
import type { Aim } from "./search.js";
import type { Trial } from "./trials.js";

export const writeLevels = (levels: number, years: number): string =>
  `${counted(levels, "skill level")} in ${counted(years, "year")}`;

/** `ahead` are the PCs who gain much more than a typical one. */
export function writeOutlook({ levels, attributes }: Aim, years: number, ahead: Trial["gains"]): string {
  const instead = attributes === 0 ? "" : `, or up to ${counted(attributes, "attribute point")} instead`;
  return [
    `Played keenly, a typical PC gains about ${writeLevels(levels, years)}${instead}.`,
    ...ahead.map((pc) => `${pc.name} gains about ${counted(pc.levels, "level")}.`),
  ].join(" ");
}

interface Finding {
  aim: Aim;
  years: number;
  system: string;
  /** The campaign's other systems. */
  others: readonly string[];
  areCounted: boolean;
  holds: boolean;
  /** The levels that the other systems give, if they leave too few for the tuned system. */
  crowdedBy: number | undefined;
}

export function writeSummary({ aim, years, system, others, areCounted, holds, crowdedBy }: Finding): string {
  const asked = writeLevels(aim.levels, years);
  const theirs = `Gains from ${listed(others)}`;
  if (!holds && crowdedBy !== undefined)
    return (
      `${theirs} alone come to about ${writeLevels(crowdedBy, years)}, which leaves no room for ${system}. ` +
      `For this pace, run one system. The rules below are for ${system} alone, and their figures count all that run.`
    );
  const result = holds
    ? `${system} can give about ${asked}.`
    : `No setting of ${system} gives this party a steady ${asked}, and at most ${counted(aim.attributes, "attribute point")}. This is the nearest.`;
  return others.length === 0
    ? result
    : `${result} ${theirs} ${areCounted ? "are counted in" : "come on top"}.`;
}
