import fc from "fast-check";

/** What a terminal would obey, what would reorder or break a line, and what UTF-8 cannot hold. */
export const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\p{Cs}\u2028\u2029]/u;

const PIECES = [
  ...["\n", "\r\n", "\r", "\t", "\v", "\u2028", "\u2029", "\u00a0", "\ufeff", " "],
  ...["\u202e", "\u2067", "\u2069", "\u200f", "\u200d", "\u0301", "\ud800", "\udfff", "\uffff"],
  ...['"', "'", "\\", ";", ",", "=1+1", "$&", "%s", "<b>", "Zoë", "שרה", "👩‍🚀"],
];
const CONTROLS = ["\0", "\u001b[2J", "\u007f", "\u0085", "\u009b"];
const WORDS = [
  "__proto__",
  " __proto__",
  "__PROTO__",
  "constructor",
  "toString",
  "everybody",
  "referee",
  "0",
];

const madeOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((some) => some.join(""));

/** Mostly text that a field accepts, since a refused command shows little. */
export const awkwardText = fc.oneof(
  { weight: 14, arbitrary: fc.tuple(madeOf(PIECES), madeOf(PIECES)).map((halves) => halves.join("x")) },
  { weight: 3, arbitrary: fc.constantFrom(...WORDS) },
  { weight: 1, arbitrary: fc.constantFrom("é".repeat(120), "\u0958".repeat(60), "😀".repeat(60)) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", minLength: 1 }) },
  { weight: 1, arbitrary: madeOf([...PIECES, ...CONTROLS]) },
);

const gap = fc.constantFrom(" ", " ", "\n", "\t", "\r\n", "\u2028");

/** A formula that is laid out over lines, and may name an awkward trait. */
export const awkwardFormula = (truth) =>
  fc
    .tuple(gap, fc.option(awkwardText, { freq: 2 }), fc.constantFrom(1, 2, 1e6))
    .map(([space, trait, amount]) => {
      const test = trait === null ? truth : `IS("${trait.replaceAll('"', "")}")`;
      return `IF(${test},${space}${amount},${space}1)${space}`;
    });
