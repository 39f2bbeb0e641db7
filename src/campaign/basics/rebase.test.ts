import { expect, test } from "vitest";
import { rebase } from "./rebase.js";

test.each([
  ["a value that only they changed", 1, 1, 2, 2],
  ["a value that both changed", 1, 3, 2, 3],
  ["names added and taken by each", ["xp", "lp"], ["lp", "own"], ["xp", "book2"], ["book2", "own"]],
  ["a name that both added", [], ["own"], ["own"], ["own"]],
  [
    "fields changed and removed by each",
    { a: 1, b: 1, c: 1 },
    { a: 2, b: 1 },
    { a: 1, b: 3, c: 1 },
    { a: 2, b: 3 },
  ],
  [
    "items changed by each",
    [{ a: 1 }, { a: 1 }],
    [{ a: 2 }, { a: 1 }],
    [{ a: 1 }, { a: 3 }],
    [{ a: 2 }, { a: 3 }],
  ],
  ["a list whose places have moved", [{ a: 1 }, { a: 2 }], [{ a: 2 }], [{ a: 3 }, { a: 2 }], [{ a: 2 }]],
])("rebases %s", (_, before, mine, now, expected) => {
  expect(rebase(before, mine, now)).toStrictEqual(expected);
});
