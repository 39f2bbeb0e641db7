import { expect, test } from "vitest";
import { draftOf, proposalOf } from "./proposal.js";

const RULES = { systems: ["xp", "lp"], settings: { maxSkill: 15, closedTraits: [] } };

test("a draft does not take back what another device has changed", () => {
  const draft = draftOf({ systems: ["xp"], settings: { closedTraits: ["SOC"] } }, RULES);
  const now = { systems: ["xp", "lp", "book2"], settings: { maxSkill: 9, closedTraits: ["Pilot"] } };
  expect(proposalOf(draft, now)).toEqual({
    systems: ["xp", "book2"],
    settings: { closedTraits: ["Pilot", "SOC"] },
  });
});

test("what the campaign already says is no change", () => {
  const draft = draftOf({ systems: ["lp", "xp"], settings: { maxSkill: 9 } }, RULES);
  const now = { ...RULES, settings: { ...RULES.settings, maxSkill: 9 } };
  expect(proposalOf(draft, now)).toStrictEqual({ settings: {} });
});
