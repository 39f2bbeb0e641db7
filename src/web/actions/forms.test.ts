import { expect, test } from "vitest";
import { commandOf } from "./forms.js";

const fields = ["PSI", "LCK"].map((name) => ({ kind: "number", nullable: true, path: ["further", name] }));
const form = { fields, current: { further: { PSI: 9 } } };

test.each([
  [{ PSI: 9 }, undefined],
  [{ PSI: 9, LCK: 4 }, { LCK: 4 }],
  [undefined, { PSI: null }],
])("an edit to %j sends only the scores that changed", (further, sent) => {
  expect(commandOf(form, { type: "character.edit", further }).further).toEqual(sent);
});
