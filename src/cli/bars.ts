import type { Spread } from "../planning/forecast/statistics.js";

// Bar charts drawn with block characters.

const WIDTH = 30;

/** Draws a bar for a share between 0 and 1. */
export function bar(share: number): string {
  return "█".repeat(Math.round(share * WIDTH));
}

/** Draws a bar that is solid up to the median, and shaded from there to the high end. */
export function spreadBar({ median, high }: Spread, most: number): string {
  const length = (value: number): number => Math.round((Math.max(0, value) / Math.max(1, most)) * WIDTH);
  return "█".repeat(length(median)).padEnd(length(high), "░");
}
