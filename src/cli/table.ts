import widthOf from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { printable } from "../campaign/basics/plain-text.js";
import { sum } from "../dice/dice.js";
import type { Spread } from "../planning/forecast/statistics.js";
import { colours } from "./output.js";

const GAP = 2;
const NARROWEST_PROSE = 32;

/** Lays rows out in aligned columns. The last column is prose, and wraps at the edge of the terminal. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const body = rows.map((row) => row.map(printable));
  const all = [headings, ...body];
  const widths = headings
    .slice(0, -1)
    .map((_, column) => GAP + all.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? "")), 0));
  const indent = sum(widths);
  const room = Math.max(NARROWEST_PROSE, (process.stdout.columns ?? Infinity) - indent);

  function writeRow(row: readonly string[]): string {
    const cells = widths.map((width, column) => {
      const cell = row[column] ?? "";
      return cell + " ".repeat(width - widthOf(cell));
    });
    const prose = (row[widths.length] ?? "")
      .split("\n")
      .map((line) => (widthOf(line) > room ? wrapAnsi(line, room) : line))
      .join("\n");
    return (cells.join("") + prose.replaceAll("\n", `\n${" ".repeat(indent)}`)).trimEnd();
  }
  const head = headings.some(Boolean) ? [colours.dim(writeRow(headings))] : [];
  return [...head, ...body.map(writeRow)].join("\n");
}

const BAR_WIDTH = 30;

/** Draws a bar for a share between 0 and 1. */
export function bar(share: number): string {
  return "█".repeat(Math.round(share * BAR_WIDTH));
}

/** Draws a bar that is solid up to the median, and shaded from there to the high end. */
export function spreadBar({ median, high }: Spread, most: number): string {
  const length = (value: number): number => Math.round((Math.max(0, value) / Math.max(1, most)) * BAR_WIDTH);
  return "█".repeat(length(median)).padEnd(length(high), "░");
}
