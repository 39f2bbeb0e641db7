import { describe, expect, test } from "vitest";
import { refused } from "../../../test/support/given.js";
import { listAdvancement } from "../../engine/advancement.js";
import { seededDice, startCampaign } from "../../index.js";
import { RULEBOOK } from "../../rules.js";
import { digestOf } from "./digest.js";
import { ruleSchema } from "./schema.js";

const SETUP = { name: "Test", date: "001-1105" };

/** The DMs of Ivo's STR, DEX, END and EDU are +2, -1, 0 and +1. */
function given(edition, advancement, more) {
  const campaign = startCampaign({ ...SETUP, edition, advancement }, { dice: seededDice(1) });
  expect(campaign.apply({ type: "character.add", name: "Ivo", upp: "C47797", skills: {}, ...more }).ok).toBe(
    true,
  );
  const earning = (way, trait, fields) => ({ type: "own.earn", character: "Ivo", way, trait, ...fields });
  return {
    campaign,
    earn: (...args) => campaign.apply(earning(...args)),
    quote: (...args) => campaign.quote(earning(...args)),
    sheet: () => campaign.snapshot().characters[0],
  };
}

describe("choosing by name", () => {
  test("each edition offers its own, in order, and each starts a campaign", () => {
    const offered = RULEBOOK.editions.map(({ id: edition, advancement }) =>
      advancement.map(({ name }) => [
        name,
        ...given(edition, name.toUpperCase()).campaign.snapshot().systems,
      ]),
    );
    expect(offered).toEqual([
      [["Book 2 programmes", "book2"]],
      [
        ["Study periods", "own"],
        ["The Companion's XP", "own"],
      ],
      [["Study weeks", "own"]],
    ]);
  });

  test("every ready-made rule is valid, and bears the name that it is offered by", () => {
    const all = RULEBOOK.editions.flatMap((edition) => listAdvancement(RULEBOOK, edition));
    const own = all.filter(({ system }) => system === "own");
    expect(own.map(({ settings }) => ruleSchema.parse(settings["own.rule"]).name)).toEqual(
      own.map(({ name }) => name),
    );
  });

  test("replaces the own rule, and leaves other systems running", () => {
    const { campaign } = given("cepheus", "study-weeks");
    const rule = campaign.snapshot().settings["own.rule"];
    campaign.apply({
      type: "settings.change",
      systems: ["xp"],
      settings: { "own.rule": { ...rule, price: { skill: 1 } } },
    });
    campaign.apply({ type: "settings.change", advancement: "study-weeks" });
    expect(campaign.snapshot()).toMatchObject({ systems: ["xp", "own"], settings: { "own.rule": rule } });
  });

  test("a wrong choice is told its cause", () => {
    const { campaign } = given("cepheus", "study-weeks");
    const change = (fields) => campaign.apply({ type: "settings.change", ...fields });
    expect(change({ advancement: "study-periods" })).toEqual(
      refused("invalid", "It has study-weeks (Study weeks)."),
    );
    const settings = { "own.rule": campaign.snapshot().settings["own.rule"] };
    expect(change({ advancement: "study-weeks", settings })).toEqual(refused("invalid", "but not both"));
    expect(() => startCampaign(SETUP)).toThrow("a list of systems, or a way to advance");
  });
});

describe("Study periods", () => {
  test("take one success for level 0, and N for level N", () => {
    const { earn, sheet } = given("mongoose2", "study-periods");
    const levels = Array.from(
      { length: 7 },
      () => earn("Study", "Medic", { times: 8, dice: [3, 4] }) && sheet().skills.Medic,
    );
    expect(levels).toEqual([0, 1, 1, 2, 2, 2, 3]);
  });

  test("show their progress, and a failed check earns nothing", () => {
    const { earn, sheet } = given("mongoose2", "study-periods", { skills: { Medic: 1 } });
    earn("Study", "Medic", { times: 21, dice: [3, 3, 3, 4] });
    expect(sheet().marks).toMatchObject([
      { trait: "Medic", value: 1, outOf: 2, text: "1 of 2 successes" },
      { trait: "Medic", value: 5, outOf: 8, text: "5 of 8 weeks" },
    ]);
  });

  test("go straight to level 1 in a speciality that is held at 0 through its group", () => {
    const { earn, sheet } = given("mongoose2", "study-periods", { skills: { "Pilot (small craft)": 1 } });
    earn("Study", "Pilot (spacecraft)", { times: 8, dice: [6, 6] });
    expect(sheet().skills["Pilot (spacecraft)"]).toBe(1);
  });

  // With DMs of -1, 0, +1 and +2, the ways in 36 to throw 8+ are 10, 15, 21 and 26.
  test.each([
    ["Medic", {}, 21],
    ["Athletics", {}, 26],
    ["Athletics (dexterity)", {}, 26],
    ["Athletics (dexterity)", { Athletics: 0 }, 10],
    ["Athletics (endurance)", { Athletics: 0 }, 15],
    ["Athletics (strength)", { Athletics: 0 }, 26],
  ])("check %s, holding %j, with %i chances in 36", (trait, skills, ways) =>
    expect(
      given("mongoose2", "study-periods", { skills }).quote("Study", trait, { times: 8 }).chance,
    ).toEqual({ ways, outOf: 36 }),
  );

  test("are told without a formula", () => {
    const rule = given("mongoose2", "study-periods").campaign.snapshot().settings["own.rule"];
    expect(digestOf(rule).join(" ")).toMatch(
      /^[^[]*Every 8 weeks, throw 2D for 8 or more[^[]*Add the EDU DM if[^[]*$/,
    );
  });
});

describe("the Companion's XP", () => {
  const priceOf = (trait, more) =>
    given("mongoose2", "companion-xp", { further: { PSI: 9 }, ...more }).campaign.quote({
      type: "own.buy",
      character: "Ivo",
      trait,
    }).cost?.amount;

  test("doubles the price of a skill", () => {
    const held = [{}, ...[0, 1, 2, 3, 4, 5, 6].map((Medic) => ({ Medic }))];
    expect(held.map((skills) => priceOf("Medic", { skills }))).toEqual([1, 1, 2, 4, 8, 16, 32, 64]);
  });

  test("prices an attribute by its new score, twice over for the mind, and does not sell SOC", () =>
    expect(["STR", "DEX", "END", "INT", "EDU", "PSI", "SOC"].map((trait) => priceOf(trait))).toEqual([
      13,
      5,
      8,
      16,
      20,
      20,
      undefined,
    ]));

  test("is told without a formula", () => {
    const rule = given("mongoose2", "companion-xp").campaign.snapshot().settings["own.rule"];
    expect(digestOf(rule).join(" ")).toMatch(/^[^[]*doubles with each level[^[]*cost 1, 1, 2, 4 and 8[^[]*$/);
  });

  test("gives an adventure's point to one trait", () => {
    const { campaign, sheet } = given("mongoose2", "companion-xp", { skills: { Medic: 2 } });
    campaign.apply({
      type: "episode.end",
      awards: { "own Adventure": [{ character: "Ivo", trait: "Medic" }] },
    });
    expect(sheet().marks).toMatchObject([{ trait: "Medic", text: "1 of 4 XP" }]);
  });
});

test("Study weeks take all skill levels added up, plus the level sought", () => {
  const { earn, sheet } = given("cepheus", "study-weeks", { skills: { Medicine: 1, Admin: 3 } });
  earn("Study", "Medicine", { times: 5 });
  expect(sheet().marks).toMatchObject([{ text: "5 of 6 weeks" }]);
  earn("Study", "Medicine");
  expect(sheet()).toMatchObject({ skills: { Medicine: 2 }, marks: [] });
});
