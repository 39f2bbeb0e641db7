import { Refusal } from "../../../campaign/basics/refusal.js";
import { memoised } from "../memoised.js";
import type { Formula } from "../rule.js";
import { roundUp, settled, Undefined } from "./arithmetic.js";
import type { Facts } from "./names.js";
import { type Parsed, parse } from "./parse.js";

const LARGEST_RESULT = 1_000_000;
/** The work of using any formula, of each of its characters, and of the errors thrown if it has no result. */
const STEPS = { formula: 10, character: 2, noResult: 3_000 } as const;

export const parsed: (formula: Formula) => Parsed | string = memoised((formula) => parse(`${formula}`));

class NoResult extends Refusal {
  constructor(what: string, formula: Formula, why: string) {
    super(
      "invalid",
      `The formula for ${what}, ${formula}, has no result here, as ${why}. The referee can mend it in Rules.`,
    );
  }
}

/** One that has no result refuses the command, and `what` names it then. */
function exactResultOf(formula: Formula, facts: Facts, what: string): number {
  const found = parsed(formula);
  facts.budget?.spend(STEPS.formula + (typeof formula === "string" ? STEPS.character * formula.length : 0));
  try {
    if (typeof found === "string") throw new Undefined("it cannot be read");
    const result = settled(found.term(facts));
    if (Math.abs(result) > LARGEST_RESULT) throw new Undefined("it ends beyond a million");
    return result;
  } catch (error) {
    if (!(error instanceof Undefined)) throw error;
    facts.budget?.spend(STEPS.noResult);
    throw new NoResult(what, formula, error.message);
  }
}

export const resultOf = (formula: Formula, facts: Facts, what: string): number =>
  roundUp(exactResultOf(formula, facts, what));

export const holds = (formula: Formula, facts: Facts, what: string): boolean =>
  exactResultOf(formula, facts, what) !== 0;

/** The names that a formula uses. One with a mistake uses none. */
export function namesIn(formula: Formula): string[] {
  const found = parsed(formula);
  return typeof found === "string" ? [] : [...found.uses.keys()];
}

/** For what merely does not happen when a formula has no result. */
export function unlessNoResult<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof NoResult) return undefined;
    throw error;
  }
}
