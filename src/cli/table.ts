import Table from "cli-table3";
import { colours } from "./output.js";

const BORDERS = ["top", "bottom", "left", "right", "mid"].flatMap((side) =>
  ["", "-mid", "-left", "-right"].map((joint) => [`${side}${joint}`, ""]),
);
const NARROWEST_PROSE = 32;

/** Columns without rules. The last one is prose, and wraps at the terminal's edge. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = headings.map((heading, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), heading.length),
  );
  const fixed = widths.slice(0, -1).reduce((total, width) => total + width + 2, 0);
  const room = Math.max(NARROWEST_PROSE, (process.stdout.columns ?? Infinity) - fixed);
  const drawn = new Table({
    head: headings.some(Boolean) ? headings.map((heading) => colours.dim(heading)) : [],
    chars: { ...Object.fromEntries(BORDERS), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0, compact: true },
    colWidths: [...widths.slice(0, -1).map(() => null), room < (widths.at(-1) ?? 0) ? room : null],
    wordWrap: true,
  });
  for (const row of rows) drawn.push([...row]);
  return drawn.toString().replace(/ +$/gm, "");
}
