import type { Budget } from "../budget.js";

/** At most this share of the work is spent on runs that only measure the cost. */
const MEASURING_SHARE = 0.02;
/** One run gives only a rough cost. It is trusted only if all the runs would fit this many times over. */
const SAFETY_FACTOR = 4;

interface RunLimits {
  asked: number;
  /** With fewer runs than this, the figures would mean too little. */
  fewest: number;
  /** The steps that the runs may take together. */
  allowance: number;
  /** The most steps that the `fewest` runs may take, if they are allowed to exceed the allowance. */
  ceiling?: number;
}

/** Turns 1,783 into 1,700. */
function roundDown(runs: number): number {
  const unit = 10 ** Math.max(0, `${Math.floor(runs)}`.length - 2);
  return Math.floor(runs / unit) * unit;
}

/**
 * How many runs fit in an allowance of work. It plays a few to find their cost, since a table's own rule can make a run
 * cost anything. If too few fit, the request is refused.
 */
export function affordableRuns(
  budget: Budget,
  { asked, fewest, allowance, ceiling = allowance }: RunLimits,
  play: (runs: number, budget: Budget) => void,
): number {
  if (asked === 1) return asked;
  const needed = Math.min(asked, fewest);
  const first = budget.measure(ceiling / needed, (part) => play(1, part));
  if (SAFETY_FACTOR * first * asked <= allowance) return asked;

  const measured = Math.floor(MEASURING_SHARE * Math.min(asked, allowance / first));
  const stepsARun =
    measured > 1 ? budget.measure(allowance, (part) => play(measured, part)) / measured : first;
  if (stepsARun * asked <= allowance) return asked;
  return Math.max(needed, roundDown(allowance / stepsARun));
}
