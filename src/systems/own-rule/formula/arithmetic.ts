import type { Facts } from "./names.js";

/** A part of a formula, ready to be evaluated. */
export type Term = (facts: Facts) => number;

/** The message completes the sentence "The formula has no result, as ...". */
export class EvaluationError extends Error {}

/** Removes floating-point error. Otherwise 7 * 1.1 * 10 would be slightly over 77, and round up to 78. */
export const settled = (value: number): number =>
  Math.abs(value) < 1e9 ? Math.round(value * 1e9) / 1e9 : value;

// Adding 0 turns -0 into 0.
export const roundUp = (value: number): number => Math.ceil(settled(value)) + 0;
const roundDown = (value: number): number => Math.floor(settled(value)) + 0;

function divide(dividend: number, divisor: number): number {
  if (divisor === 0) throw new EvaluationError("it divides by 0");
  return dividend / divisor;
}

type Operation = (left: number, right: number) => number;

const comparing =
  (holds: (left: number, right: number) => boolean): Operation =>
  (left, right) =>
    Number(holds(settled(left), settled(right)));

/** The operators, from lowest precedence to highest. All associate to the left, as in a spreadsheet. */
export const OPERATORS: readonly ReadonlyMap<string, Operation>[] = [
  new Map([
    ["=", comparing((left, right) => left === right)],
    ["<>", comparing((left, right) => left !== right)],
    ["<", comparing((left, right) => left < right)],
    ["<=", comparing((left, right) => left <= right)],
    [">", comparing((left, right) => left > right)],
    [">=", comparing((left, right) => left >= right)],
  ]),
  new Map<string, Operation>([
    ["+", (left, right) => left + right],
    ["-", (left, right) => left - right],
  ]),
  new Map([
    ["*", (left, right) => left * right],
    ["/", divide],
  ]),
  new Map([["^", (base, power) => (power < 0 ? divide(1, base ** -power) : base ** power)]]),
];

export function operating(operation: Operation, left: Term, right: Term): Term {
  return (facts) => {
    const result = operation(left(facts), right(facts));
    if (Number.isNaN(result)) throw new EvaluationError("it comes to no number");
    return result;
  };
}

interface FormulaFunction {
  /** The minimum and maximum number of arguments. */
  parts: [number, number];
  /** `part` evaluates the argument at an index, so unused arguments are never evaluated. */
  of(part: (place: number) => number, count: number, facts: Facts): number;
}

/**
 * Returns the smallest or largest argument. No array is built, since a forecast may call this millions of
 * times.
 */
function extremeOf(pick: Operation, part: (place: number) => number, count: number): number {
  let extreme = part(0);
  for (let place = 1; place < count; place++) extreme = pick(extreme, part(place));
  return extreme;
}

/** Whether any argument has the truth value `holds`. Evaluation stops at the first match. */
function someIs(holds: boolean, part: (place: number) => number, count: number): boolean {
  for (let place = 0; place < count; place++) if ((part(place) !== 0) === holds) return true;
  return false;
}

function dmOf(score: number, { attributeDm }: Facts): number {
  if (!attributeDm) throw new EvaluationError("the edition is not known");
  return attributeDm(score);
}

/** `IS` is not listed here. The parser handles `IS`, since its arguments are names instead of numbers. */
export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map<string, FormulaFunction>([
  ["MIN", { parts: [1, Infinity], of: (part, count) => extremeOf(Math.min, part, count) }],
  ["MAX", { parts: [1, Infinity], of: (part, count) => extremeOf(Math.max, part, count) }],
  ["NOT", { parts: [1, 1], of: (part) => Number(part(0) === 0) }],
  ["IF", { parts: [3, 3], of: (part) => part(part(0) === 0 ? 2 : 1) }],
  ["AND", { parts: [1, Infinity], of: (part, count) => Number(!someIs(false, part, count)) }],
  ["OR", { parts: [1, Infinity], of: (part, count) => Number(someIs(true, part, count)) }],
  ["FLOOR", { parts: [1, 1], of: (part) => roundDown(part(0)) }],
  ["CEILING", { parts: [1, 1], of: (part) => roundUp(part(0)) }],
  [
    "CHOOSE",
    { parts: [2, Infinity], of: (part, count) => part(Math.max(1, Math.min(count - 1, roundDown(part(0))))) },
  ],
  ["DM", { parts: [1, 1], of: (part, _, facts) => dmOf(settled(part(0)), facts) }],
]);
