import { expect, test } from "vitest";
import { given } from "../../../../../test/support/given.js";
import { classic } from "../../../../editions/classic/index.js";
import { STARTERS } from "../../../../systems/own-rule/starters.js";
import { cautionOnAllowed, cautionOnCondition, cautionOnPool } from "./cautions.js";
import { ruleOf } from "./draft.js";

const [WEEKS, , POINTS] = STARTERS.map(({ rule }) => rule);

test("a condition that looks at no throw is pointed out", () => {
  expect(["12", "natural = 12", "12 +"].map(cautionOnCondition)).toEqual([
    expect.stringContaining("the same for every throw"),
    undefined,
    undefined,
  ]);
});

test("a cap for skills that stops every attribute is pointed out", () => {
  expect(
    ["sought <= 4", "sought <= 10", "sought <"].map((allowed) =>
      cautionOnAllowed({ ...POINTS, allowed }, { edition: classic, settings: { furtherAttributes: [] } }),
    ),
  ).toEqual([expect.stringContaining("no attribute"), undefined, undefined]);
});

test("a change of pool is pointed out once points are held", () => {
  const table = given({ systems: ["own"] });
  const cautions = () => [WEEKS, POINTS].map((rule) => cautionOnPool(rule, table.campaign.snapshot()));
  expect(cautions()).toEqual([undefined, undefined]);
  table.and("own.grant", { trait: "Pilot", points: 1 });
  expect(cautions()).toEqual([undefined, expect.stringContaining("set aside")]);
});

test("a target may be typed as Traveller prints it", () => {
  expect(ruleOf({ ...POINTS, attempt: { target: "8+" } }).attempt.target).toBe(8);
});
