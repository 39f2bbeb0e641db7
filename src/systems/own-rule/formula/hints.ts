// Hints for common mistakes, such as using a spreadsheet function that these formulas lack.

const ADVICE: [written: string[], advice: string][] = [
  [["X"], 'To multiply, write "*".'],
  [["%"], "For 150%, write 1.5."],
  [[","], "A decimal takes a point, as in 1.5."],
  [[";"], "Commas go between the parts."],
  [["LEVEL", "NEW", "NEXT", "RANK", "SCORE"], 'For the level or score to be reached, write "sought".'],
  [["CURRENT", "OLD"], 'For the level or score held now, write "sought - 1".'],
  [["ROUND", "ROUNDUP", "CEIL"], "CEILING(x) rounds up, as every result is."],
  [["ROUNDDOWN", "TRUNC"], "FLOOR(x) rounds down."],
  [["SUM"], 'To add, write "+".'],
  [["ROLL", "DICE"], 'For the dice of a task throw, write "natural".'],
];

/** Returns a hint to append to a refusal, or an empty string. */
export function hintOn(text: string): string {
  const [, advice] = ADVICE.find(([written]) => written.includes(text.toUpperCase())) ?? [];
  return advice ? ` ${advice}` : "";
}
