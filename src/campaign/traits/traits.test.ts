import { expect, test } from "vitest";
import { AYLA, given } from "../../../test/support/given.js";
import { History } from "../../engine/history.js";
import { RULEBOOK } from "../../rules.js";
import { noteSpelling, traitNamed } from "./traits.js";

test("spaces, brackets and letter case never make two skills", () => {
  const { campaign, sheet } = given({ party: [{ ...AYLA, skills: { "Gun Combat(Slug)": 1 } }] });
  campaign.apply({ type: "character.edit", character: "Ayla", skills: { "gun combat (slug)": 2 } });
  expect(sheet().skills).toEqual({ "Gun Combat(Slug)": 2 });
});

test("spellings that a stored campaign already holds apart keep their meanings", () => {
  const stored = ["Gun Combat(Slug)", "Gun Combat (slug)", "Aircraft (Jet)", "Piloting"];
  const state = new History(RULEBOOK).state;
  for (const skill of stored) noteSpelling(state, skill);
  expect(stored.map((skill) => traitNamed(state, skill.toUpperCase()))).toEqual(stored);
});
