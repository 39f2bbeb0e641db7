import { ATTRIBUTES } from "../../../campaign/basics/attributes.js";
import type { Budget } from "../../../planning/budget.js";

/** What each name of a formula stands for, besides the six attributes. */
export const MEANINGS = {
  sought: "the level or score that the trait would rise to",
  levels: "the character's skill levels, added up",
  points: "the points held for the trait",
  earned: "those points, and all that were ever spent or lost",
  gained: "how often this rule has raised the trait",
  fails: "the trait's failures since this rule last raised it",
  natural: "the dice of a task throw, without DMs",
  effect: "by how much a task throw beat its target",
} as const;

export type Name = keyof typeof MEANINGS | (typeof ATTRIBUTES)[number];

export const NAMES: readonly Name[] = [
  ...(["sought", "levels", "points", "earned", "gained", "fails", "natural", "effect"] as const),
  ...ATTRIBUTES,
];

/** What a formula is worked out from. */
export interface Facts {
  /** Nothing for one that this moment lacks. */
  figure(name: Name): number | undefined;
  /** Whether the trait in question is the one written. */
  is(written: string): boolean;
  /** In a plan or a forecast, each use of a formula is paid for here. */
  budget?: Budget;
}
