import { nameKey } from "../campaign/basics/names.js";
import type { TallyView } from "../campaign/contract/tallies.js";
import { RULEBOOK } from "../rules.js";

// A file may come from a campaign with other rules. So a tally that only one campaign's rules have is written under a heading
// that says all about it, such as "House tally (successes)" or, if it is not kept by trait, "House pool (marks)".

/** As much of a tally as a file needs. */
export type FileTally = Pick<TallyView, "label" | "heading" | "byTrait" | "isDate">;

/** The reader of notes takes a longer heading for prose. */
const MOST_WORDS = 3;

/** Leaves out punctuation, which could be taken for a file's layout, and runs a long label's words together. */
function simplify(label: string): string {
  const words = label.match(/×|[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join(words.length > MOST_WORDS ? "" : " ");
}

/** Whether a tally holds the points or a count of a campaign's own rule. */
export function isHouseTally({ isDate, correction }: TallyView): boolean {
  return !isDate && !RULEBOOK.tallies.some((known) => known.correction === correction);
}

/** Lists what a file carries: every built-in tally, and then the points and counts that a campaign's own rules add. */
export function listFileTallies(inCampaign: readonly TallyView[]): FileTally[] {
  const house = inCampaign.filter(isHouseTally).map((tally) => ({
    ...tally,
    heading: `House ${tally.byTrait ? "tally" : "pool"} (${simplify(tally.label)})`,
  }));
  // A table may name its points like those of a system that it does not run.
  return [...RULEBOOK.tallies.filter((known) => !house.some(({ label }) => label === known.label)), ...house];
}

export function findHouseTally(heading: string): FileTally | undefined {
  const [, kind, label] = /^house (tally|pool) ?\((.+)\)$/i.exec(heading.trim()) ?? [];
  if (!kind || !label) return undefined;
  return {
    label,
    heading: `House ${kind} (${simplify(label)})`,
    byTrait: nameKey(kind) === "tally",
    isDate: false,
  };
}

/** Returns the campaign's spelling of a label that was read from a file. */
export function spellLabel(tallies: readonly TallyView[], written: string): string {
  const keyOf = (label: string): string => nameKey(simplify(label));
  return tallies.find(({ label }) => keyOf(label) === keyOf(written))?.label ?? written;
}
