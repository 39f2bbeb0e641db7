import { expect, test } from "vitest";
import { writeCondition, writeValue } from "./words.js";

test.each([
  ["=3*SOUGHT", "3 times the new level"],
  ["sought * 2", "twice the new level"],
  ["4 * sought + 4", "4 times the new level, plus 4"],
  ["levels + sought", "the character's total skill levels plus the new level"],
  ["DM(INT) - 1", "the INT DM, minus 1"],
  ["DM(MAX(STR, DEX, END))", "the DM of the highest of STR, DEX and END"],
  ['IF(IS("INT", "EDU"), 2 * sought, 5)', "twice the new level if the trait is INT or EDU; otherwise 5"],
  // Words have no brackets, so these could be read in two ways.
  ["4 * (sought + 1)", "[4 * (sought + 1)]"],
  ["9 - (sought - 1)", "[9 - (sought - 1)]"],
  ["= 2 ^ sought", "[2 ^ sought]"],
])("%s reads as %s", (formula, words) => expect(writeValue(formula, "the new level")).toBe(words));

test.each([
  ["effect < 0", "the throw fails"],
  ["OR(natural = 12, effect <= -4)", "the sum of the dice is 12, or the Effect is at most -4"],
  ['NOT(IS("SOC"))', "the trait is not SOC"],
  ["AND(natural > 9, OR(STR > 7, DEX > 7))", "[AND(natural > 9, OR(STR > 7, DEX > 7))]"],
])("%s reads as %s", (formula, words) => expect(writeCondition(formula)).toBe(words));
