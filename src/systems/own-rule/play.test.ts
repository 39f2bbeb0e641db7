import { describe, expect, test } from "vitest";
import { AYLA, given, refused } from "../../../test/support/given.js";
import { characterNamed } from "../../campaign/state/party.js";
import { menuOf } from "../../engine/forms.js";
import { historyOf } from "../../engine/play.js";
import { RULEBOOK } from "../../rules.js";
import { digestOf } from "./digest.js";
import { STARTERS } from "./starters.js";

const [WEEKS, PERIODS, POINTS, PRACTICE] = STARTERS.map(({ rule }) => rule);
const under = (rule, systems = ["own"]) => given({ systems, settings: { "own.rule": rule } });
const study = (trait, more) => ["own.earn", { way: "study", trait, ...more }];

describe("earning", () => {
  test("goes time by time, and buys by itself as it goes", () => {
    // Ayla has 3 levels, so level 0 costs 3 and level 1 costs 4.
    expect(under(WEEKS).when(...study("Medic", { times: 8 })).text).toBe(
      "Ayla earns 8 weeks in Medical for Study (8 times). Ayla learns Medical at 0 for 3 weeks. Ayla raises Medical to 1 for 4 weeks, and has 1 left.",
    );
  });

  test("counts toward a check, whose dice must be as many as fall", () => {
    const table = under(PERIODS).and(...study("Pilot", { times: 7 }));
    expect(table.sheet().marks).toEqual([
      { trait: "Pilot", label: "× Study", value: 7, outOf: 8, text: "7 of 8 weeks" },
    ]);
    for (const dice of [[], [6], [6, 6, 6]])
      expect(table.when(...study("Pilot", { dice }))).toEqual(refused("invalid", "2 dice"));
    table.and(...study("Pilot", { times: 17, dice: [3, 4, 3, 3, 4, 4] }));
    expect(table.sheet()).toMatchObject({ skills: { Pilot: 2 }, marks: [] });
  });

  test("offers a check with its odds, and fate cannot boost it", () => {
    const table = under(PERIODS, ["xp", "own"]).xp(5).and("session.start");
    const [type, fields] = study("Pilot", { times: 8 });
    expect(table.campaign.quote({ type, character: "Ayla", ...fields }).chance).toEqual({
      ways: 21,
      outOf: 36,
    });
    expect(table.and(type, { ...fields, dice: [3, 3] }).when("xp.fate.boost")).toEqual(refused("not-now"));
  });

  test.each([
    ["ineligible", WEEKS, study("JoT")],
    ["ineligible", WEEKS, study("STR")],
    ["invalid", WEEKS, study(undefined)],
    ["invalid", POINTS, ["own.earn", { way: "Played", trait: "Pilot" }]],
    ["invalid", PRACTICE, ["own.earn", { way: "Extremes", trait: "Pilot" }]],
    [
      "invalid",
      { ...POINTS, earn: [{ name: "Study", when: "week", amount: "1 / points" }] },
      study(undefined),
    ],
  ])("is refused as %s (%#)", (code, rule, command) =>
    expect(under(rule).when(...command)).toEqual(refused(code)),
  );

  test.each([
    [{ skill: "Pilot", dice: [6, 6] }, { Pilot: 1 }],
    [{ skill: "Pilot", dice: [1, 1] }, {}],
    [{ skill: "Pilot", target: 8, dice: [1, 2] }, { Pilot: 1 }],
    [{ skill: "Pilot", target: 8, dice: [2, 2] }, {}],
    [{ attribute: "STR", dice: [5, 6] }, { STR: 1 }],
    [{ skill: "Pilot", target: 8, count: 3, dice: [4, 4, 4] }, {}],
  ])("by the task throw %j gives %j", (task, tallies) => {
    const table = under(PRACTICE).and("throw", task);
    expect(table.sheet().own.tallies).toEqual(tallies);
    expect(table.campaign.history().at(-1).earned).toBe(Object.keys(tallies).length > 0);
  });
});

describe("buying", () => {
  test("is offered in the table's words, and a failure teaches", () => {
    const table = under(PRACTICE).and("own.grant", { trait: "Pilot", points: 5 });
    const offer = () => table.campaign.offers("Ayla", "Pilot")[0];
    expect(offer()).toMatchObject({
      title: "Buy Pilot 2",
      cost: { amount: 4, unit: "ticks" },
      chance: { ways: 26 },
      stakes: "Failure loses 1 tick and locks Pilot until 029-1105.",
    });
    expect(table.when("own.buy", { trait: "Pilot", dice: [2, 3] })).toMatchObject({
      total: 6,
      success: false,
    });
    expect(offer().refusal.code).toBe("locked");
    table.and("calendar.advance", { days: 28 });
    expect(table.when("own.buy", { trait: "Pilot", dice: [2, 3] }).text).toBe(
      "Ayla raises Pilot to 2 (2+3, DM +2 = 7 against 7+) for 4 ticks, and has 0 left.",
    );
  });

  test.each([
    ["ineligible", {}, "SOC"],
    ["limit", { allowed: "sought < 3" }, "Gunnery"],
    ["insufficient", {}, "EDU"],
    ["impossible", { attempt: { target: 2, dm: 1, under: true } }, "Pilot"],
    ["invalid", { price: { skill: "1 / gained" } }, "Pilot"],
  ])("is refused as %s", (code, change, trait) => {
    expect(
      under({ ...POINTS, ...change })
        .and("own.grant", { points: 30 })
        .when("own.buy", { trait }),
    ).toEqual(refused(code));
  });

  test("remembers what was earned and gained", () => {
    const table = under({ ...POINTS, price: { skill: "earned / 10 + gained" } }).and("own.grant", {
      points: 20,
    });
    table
      .and("own.buy", { trait: "Pilot" })
      .and("own.buy", { trait: "Pilot" })
      .and("own.buy", { trait: "Rifle" });
    expect(table.sheet().own.points).toBe(20 - 2 - 3 - 2);
  });
});

test("a changed rule keeps each kind of points apart, and the history says what it now is", () => {
  const table = under(WEEKS).and("own.grant", { trait: "Pilot", points: 2 });
  const change = (rule) => table.when("settings.change", { settings: { "own.rule": rule } }).text;
  expect(change({ ...WEEKS, price: { skill: 9 } })).toMatch(
    /Study weeks \(amended\).*A skill level costs 9 weeks/,
  );
  change(POINTS);
  expect(table.and("own.grant", { points: 9 }).sheet().own).toEqual({ points: 9, tallies: {}, locks: {} });
  change(PRACTICE);
  expect(table.sheet().own).toEqual({ points: 0, tallies: { Pilot: 2 }, locks: {} });
});

test("a renamed skill takes its points, count and lock along", () => {
  const table = under(PERIODS);
  for (const [trait, until] of [
    ["Pylot", "200-1105"],
    ["Pilot", "100-1105"],
  ])
    table
      .and("own.lock", { trait, until })
      .and("own.grant", { trait, points: 1 })
      .and("own.grant", { trait, way: "Study", points: 3 });
  table.and("skill.rename", { from: "Pylot", to: "Pilot" });
  expect(table.sheet().marks.map(({ trait, value }) => `${trait} ${value}`)).toEqual([
    "Pilot 2",
    "Pilot 6",
    "Pilot but held back. Ayla cannot try Pilot again until 200-1105, in 199 days.",
    "Pilot 200-1105",
  ]);
});

test("points that are called XP never mix with the other XP", () => {
  const labels = (systems) =>
    under({ ...POINTS, points: "XP" }, systems)
      .campaign.snapshot()
      .tallies.map(({ label }) => label);
  expect(labels(["own"])).toEqual(["XP"]);
  expect(labels(["xp", "own"])).toEqual(["XP", "inspiration", "locked until", "house XP"]);
});

describe("a plan", () => {
  test("finds a sure goal on its very episode, without sampling", () => {
    const { chances, advice, assumptions } = under(WEEKS).campaign.plan("Ayla", "Pilot", {
      to: 2,
      episodes: 3,
      weeks: 2,
    });
    expect([chances, advice]).toEqual([
      [0, 0, 0, 1],
      "Keep earning. Ayla needs 5 weeks for Pilot, and has 0.",
    ]);
    expect(assumptions.join()).not.toContain("sampled");
  });

  test("comes near the exact chance of two checks in a row", () => {
    const { chance } = under(PERIODS).campaign.plan("Ayla", "Pilot", { to: 2, episodes: 2, weeks: 8 });
    expect(Math.abs(chance - (21 / 36) ** 2)).toBeLessThan(0.03);
  });

  test("says why a barred trait cannot be reached", () => {
    expect(under(WEEKS).campaign.plan("Ayla", "JoT", { to: 1, episodes: 9 }).advice).toBe(
      "Jack-of-all-Trades cannot rise under Study weeks.",
    );
  });
});

test("the rule in sentences does the sums of a price that depends on the level alone", () => {
  expect(digestOf(POINTS).filter((sentence) => sentence.startsWith("So "))).toEqual([
    "So levels 0, 1, 2, 3 and 4 cost 4, 8, 12, 16 and 20.",
  ]);
});

test("a rule that is earned only by throws puts no way to earn in a character's menu", () => {
  const earn = [{ name: "Use", when: "throw", if: "natural = 12" }];
  const offersEarning = (rule) => {
    const { state } = historyOf(
      RULEBOOK,
      [
        {
          type: "campaign.start",
          name: "Test",
          date: "001-1105",
          systems: ["own"],
          settings: { "own.rule": rule },
        },
        { type: "character.add", ...AYLA },
      ],
      { now: () => new Date(0) },
    );
    return menuOf({ rulebook: RULEBOOK, state }, characterNamed(state, "Ayla")).some(
      ({ type }) => type === "own.earn",
    );
  };
  expect([WEEKS, { ...WEEKS, earn }].map(offersEarning)).toEqual([true, false]);
});
