import { expect, test } from "vitest";
import { given } from "../../test/support/given.js";
import { writeRate } from "./evenings.js";

test.each([
  [208, 14, 1, "about 2 levels an evening"],
  [76, 14, 1, "a level about every evening"],
  [52, 14, 1, "a level about every 2 evenings"],
  [52, 14, 3, "a level about every 6 evenings"],
  [6, 14, 1, "a level about every 17 evenings"],
  [6, 73, 1, "a level about every 3 evenings"],
  [0, 14, 1, "no level in 104 evenings"],
])(
  "%i levels in four years, at %i days and %i sessions an episode, is %s",
  (levels, days, sessions, rate) => {
    expect(writeRate(levels, { years: 4, pace: { days, sessions } })).toBe(rate);
  },
);

test("the tuner takes a pace in evenings, and gives each setting's old and new value", () => {
  const { campaign } = given({ systems: ["xp"] });
  const tuning = campaign.tune({ evenings: 9 });
  expect(tuning.levels).toBe(12);
  expect(tuning.summary).toContain("a level about every 9 evenings");
  expect(tuning.proposals[0].changes).toContainEqual({ label: "Cost of a new skill", from: "3", to: "18" });
  for (const request of [{}, { evenings: 9, levels: 12 }])
    expect(() => campaign.tune(request)).toThrow("either in evenings or in levels");
});

test("a forecast calls a way to advance by its name, and gives its pace in evenings", () => {
  const { campaign } = given({ edition: "mongoose2" });
  campaign.apply({ type: "settings.change", advancement: "study-periods", systems: ["own"] });
  const [{ name, summary }] = campaign.forecast({ runs: 50 }).ruleSets;
  expect(name).toBe("Study periods");
  expect(summary).toMatch(/^Each PC gains a level about every \d+ evenings/);
});
