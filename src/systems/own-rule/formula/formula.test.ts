import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll } from "../../../../test/support/commands.js";
import { classic } from "../../../editions/classic/index.js";
import { holds, parsed, resultOf, unlessNoResult } from "./formula.js";

const FIGURES = { sought: 3, EDU: 9, STR: 2, levels: 0 };
const facts = {
  figure: (name) => FIGURES[name],
  attributeDm: classic.attributeDm,
  is: (trait) => trait === "Pilot",
};
const result = (formula) => resultOf(formula, facts, "a test");

test.each([
  [2.1, 3],
  [-0.5, 0],
  ["= 7 * 1.1 * 10", 77],
  ["-2^2", 4],
  ["2^3^2", 64],
  ["2^-1 * 8", 4],
  ["10 - 3 - 2 * 2", 3],
  ["1 + 1 = 2", 1],
  ["3 > 2 > 1", 0],
  ["0.1 + .2 = 0.3", 1],
  ["(SOUGHT <> 3) + (edu >= 9) * 5 + TRUE", 6],
  ["sought × 4 − 2", 10],
  ["min(4, sought) + MAX(1, 7, 2)", 10],
  ["FLOOR(-0.5) * 10 + CEILING(0.1 * 3 * 10)", -7],
  ["DM(EDU) * 10 + DM(STR)", 8],
  ["CHOOSE(0, 5, 6) + CHOOSE(2.9, 10, 20, 30) + CHOOSE(9, 100, 200)", 225],
  ["IF(levels, 1 / levels, 4) + AND(0, 1 / 0) + OR(-2, 1 / 0) + CHOOSE(1, 1, 1 / 0) + NOT(7)", 6],
  ['IS("Medical", “Pilot”) + IS("STR")', 1],
  ["MIN(9 ^ 999, 1000000)", 1_000_000],
])("%s is %i", (formula, wanted) => expect(result(formula)).toBe(wanted));

test.each([
  ["1 / levels", "divides by 0"],
  ["levels ^ -1", "divides by 0"],
  ["IF((-8) ^ 0.5, 1, 1)", "comes to no number"],
  ["-1000001", "beyond a million"],
  ["effect > 0", "there is no effect"],
])("%s has no result", (formula, why) => expect(() => result(formula)).toThrow(why));

test.each([
  [
    "2 * sougth",
    'has "sougth" at character 5, which is no name that a formula knows. Did you mean "sought"?',
  ],
  ["2 * (sought ", 'ends at character 12, where it needs a ")".'],
  ["2 sought", 'has "sought" at character 3, where it needs a sign such as + or *.'],
  ["2 x sought", 'has "x" at character 3, where it needs a sign such as + or *. To multiply, write "*".'],
  ["150%", 'has "%" at character 4, where it needs a sign such as + or *. For 150%, write 1.5.'],
  [
    "3 * level",
    'has "level" at character 5, which is no name that a formula knows. For the level or score to be reached, write "sought".',
  ],
  ["MAX(1; 2)", 'has ";" at character 6, where it needs a comma or a ")". Commas go between the parts.'],
  ["1 + IF(1, 2)", "has IF at character 5, which takes 3 parts and was given 2."],
  ["IS(Pilot)", 'has "Pilot" at character 4, where it needs a trait in quotes, such as "Pilot".'],
  ['"Pilot"', 'has "Pilot" at character 1, where it needs a number or a name.'],
  ["constructor", 'has "constructor" at character 1, which is no name that a formula knows.'],
  [" ", "must not be empty."],
  ["(".repeat(100_000), "must be at most 500 characters long."],
])("%.20s is refused", (formula, problem) => expect(parsed(formula)).toBe(problem));

test("any number but 0 holds", () => {
  expect([-0.5, 0, "0.1 + 0.2 - 0.3", 2].map((formula) => holds(formula, facts, "a test"))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test("the deepest formulas that fit are read", () => {
  expect([result(`${"(".repeat(249)}1${")".repeat(249)}`), result(`${"-".repeat(499)}1`)]).toEqual([1, -1]);
  expect(parsed("(".repeat(500))).toMatch(/^ends at character 501/);
});

test("any text gives a whole number, no result, or a mistake and its place", () => {
  const piece = fc.constantFrom(
    ...'( ( ) ) , + - * / ^ = < > 0 1 2.5 9e99 sought EDU effect IF( MIN( IS( DM( "a" " . __proto__'.split(
      " ",
    ),
  );
  const { sound } = fc.letrec((tie) => ({
    sound: fc.oneof(
      fc.constantFrom("0", "3", "0.5", "sought", "effect"),
      fc
        .tuple(tie("sound"), fc.constantFrom(..."+-*/^=<"), tie("sound"))
        .map((parts) => `(${parts.join("")})`),
      fc
        .tuple(fc.constantFrom("MAX", "CHOOSE", "AND"), tie("sound"), tie("sound"))
        .map(([name, ...parts]) => `${name}(${parts})`),
    ),
  }));
  const texts = fc.oneof(
    sound,
    fc.array(piece, { maxLength: 12 }).map((some) => some.join(" ")),
    fc.string({ unit: "binary" }),
  );
  const seen = new Set();
  forAll(
    texts,
    (text) => {
      const found = parsed(text);
      const value = typeof found === "string" ? found : unlessNoResult(() => result(text));
      if (typeof value === "string") expect(value).toMatch(/at character \d+|^must /);
      if (typeof value === "number") expect(Number.isInteger(value) && Math.abs(value) <= 1e6).toBe(true);
      seen.add(typeof value);
    },
    3_000,
  );
  expect(seen).toEqual(new Set(["string", "number", "undefined"]));
});
