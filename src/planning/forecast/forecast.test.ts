import { describe, expect, test } from "vitest";
import { AYLA, given } from "../../../test/support/given.js";
import { seededDice, startCampaign } from "../../index.js";

const STEADY = { days: 73, fun: 0, sacrifice: 0, mvp: 0 };
const lastYear = (campaign, request) => campaign.forecast(request).ruleSets.at(-1).party.at(-1);

/** Two shares, each of so many runs, differ by less than four standard errors. */
function expectAlike(share, other, runs) {
  const mean = (share + other) / 2;
  expect(mean).toBeGreaterThan(0.1);
  expect(mean).toBeLessThan(0.95);
  expect(Math.abs(share - other)).toBeLessThan(4 * Math.sqrt((mean * (1 - mean)) / runs));
}

describe("a forecast agrees with the exact plan, where its strategy is the best one:", () => {
  test.each([
    ["xp", 3, { days: 73, fate: false }, { episodes: 10 }],
    ["lp", 4, { days: 73, tasks: 20 }, { years: 2, throws: 100 }],
  ])("%s", (system, level, pace, horizon) => {
    const party = [{ name: "Ayla", upp: "777777", birthday: 1, skills: { Pilot: level } }];
    const { campaign } = given({ systems: [system], party, settings: { "lp.keepOnFailure": true } });
    const { expert } = lastYear(campaign, { years: 2, runs: 20_000, ...pace });
    expectAlike(expert, campaign.plan("Ayla", "Pilot", { to: 5, ...pace, ...horizon }).chance, 20_000);
  });
});

describe("a forecast agrees with whole campaigns played through the engine:", () => {
  const RUNS = 300;
  const PILOT = { name: "Ayla", upp: "777757", age: 33, birthday: 1, skills: { Pilot: 4, Rifle: 1 } };

  /** Plays five episodes a year, and settles whatever stops the calendar with the first decision offered. */
  function played(seed, setup, years, playEpisode) {
    const campaign = startCampaign({ name: "Test", date: "001-1105", ...setup }, { dice: seededDice(seed) });
    const act = (type, fields) => campaign.apply({ type, character: "Ayla", ...fields });
    campaign.apply({ type: "character.add", ...PILOT });
    for (let episode = 0; episode <= years * 5; episode++) {
      playEpisode(campaign, act, episode);
      if (episode < years * 5) campaign.apply({ type: "calendar.advance", days: 73 });
    }
    return campaign.snapshot().characters[0];
  }

  function compare(setup, request, playEpisode, measure, holds) {
    const { campaign } = given({ ...setup, party: [PILOT] });
    const sheets = Array.from({ length: RUNS }, (_, seed) => played(seed, setup, request.years, playEpisode));
    const forecast = lastYear(campaign, { ...STEADY, ...request });
    expectAlike(forecast[measure], sheets.filter(holds).length / RUNS, RUNS);
    const gains = sheets
      .map(({ skills }) => skills.Pilot + skills.Rifle - 5)
      .sort((one, other) => one - other);
    expect(forecast.skillLevels.high).toBe(gains[0.9 * RUNS]);
  }

  const isExpert = ({ skills }) => skills.Pilot >= 5;

  test("Experience Points, with locks and Tempting Fate", () => {
    function playEpisode(campaign, act, episode) {
      if (episode === 0) return;
      campaign.apply({ type: "session.start" });
      campaign.apply({ type: "xp.episode" });
      for (;;) {
        const { skills, xp } = campaign.snapshot().characters[0];
        const trait = Object.keys(skills).find((skill) => !xp.locks[skill]);
        if (!trait || !act("xp.improve", { trait }).ok) break;
        const { refusal, chance } = campaign.quote({ type: "xp.fate.boost", character: "Ayla" });
        if (!refusal && chance.ways / chance.outOf >= 0.5) act("xp.fate.boost");
      }
      campaign.apply({ type: "session.end" });
    }
    compare({ systems: ["xp"] }, { years: 2 }, playEpisode, "expert", isExpert);
  });

  test("Learning Points", () => {
    function playEpisode(_, act, episode) {
      if (episode === 0) return;
      act("throw", { skill: "Pilot", target: 8 });
      if (episode % 5 === 0) act("lp.review", { trait: "Pilot" });
    }
    const setup = { systems: ["lp"], settings: { "lp.earnOn": "every-throw", "lp.keepOnFailure": false } };
    const { campaign } = given({ ...setup, party: [{ ...PILOT, skills: { Pilot: 4 } }] });
    const experts = Array.from({ length: RUNS }, (_, seed) => played(seed, setup, 2, playEpisode)).filter(
      isExpert,
    );
    expectAlike(lastYear(campaign, { ...STEADY, years: 2, tasks: 1 }).expert, experts.length / RUNS, RUNS);
  });

  test("the skills programme, through a renewal", () => {
    function playEpisode(_, act, episode) {
      if (episode % 5 === 0 && !act("book2.renew").ok)
        act("book2.begin", { programme: "skills", traits: ["Pilot", "Rifle"] });
    }
    compare({ systems: ["book2"] }, { years: 5 }, playEpisode, "expert", isExpert);
  });
});

describe("a forecast", () => {
  const { campaign } = given({ settings: { aging: true } });

  test("is the same for the same seed, and another for another", () => {
    const [one, again, other] = [7, 7, 8].map((seed) => campaign.forecast({ seed, runs: 200 }).ruleSets);
    expect(again).toEqual(one);
    expect(other).not.toEqual(one);
  });

  test("says in plain words what each system does, for the PCs alone", () => {
    const { ruleSets } = campaign.forecast({ runs: 500, compare: ["xp", "lp", "book2"], tasks: 1 });
    expect(ruleSets.map(({ growth, superheroesFrom }) => [growth, superheroesFrom])).toEqual([
      ["fast", 1],
      ["slow", null],
      ["steady", null],
    ]);
    expect(ruleSets[0].characters.map(({ name }) => name)).toEqual(["Ayla", "Brandt"]);
  });

  test("takes aging off the attribute points", () => {
    const lost = (aging) =>
      lastYear(campaign, { runs: 500, years: 12, compare: ["lp"], settings: { aging } }).attributePoints;
    expect(lost(false)).toEqual({ low: 0, median: 0, high: 0 });
    expect(lost(true).median).toBeLessThan(-2);
  });

  test.each([
    ["specialist", "highestSkill"],
    ["generalist", "skillLevels"],
    ["attributes", "attributePoints"],
  ])("has the %s lead in %s", (leader, measure) => {
    const figure = (strategy) => lastYear(campaign, { runs: 300, strategy })[measure].median;
    const others = ["specialist", "generalist", "attributes"].filter((strategy) => strategy !== leader);
    expect(figure(leader)).toBeGreaterThan(Math.max(...others.map(figure)));
  });

  test("faces a crisis that is already due", () => {
    const old = { name: "Ayla", upp: "177777", age: 33, birthday: 2 };
    const table = given({ systems: ["xp"], party: [old], settings: { aging: true } }).and(
      "calendar.advance",
      { days: 1 },
    );
    table.and("aging.throw", { dice: [1, 1, 6, 6, 6, 6] });
    expectAlike(lastYear(table.campaign, { years: 1, runs: 2_000 }).dead, 21 / 36, 2_000);
  });

  test("says what is lost, and which proposed change can do nothing", () => {
    const party = [{ ...AYLA, age: 65 }];
    const aged = given({ systems: ["lp"], party, settings: { aging: true } }).campaign;
    const { ruleSets, assumptions } = aged.forecast({ runs: 200, settings: { "xp.skillTarget": 9 } });
    expect(ruleSets[0].summary).toMatch(/gains \d skill levels? and loses \d attribute points/);
    expect(assumptions[0]).toBe(
      "The change to Experience Points does nothing here, as that system is not run.",
    );
  });

  test("can be cancelled", () => {
    const stop = (done) => {
      throw new Error(`stopped at ${done}`);
    };
    expect(() => campaign.forecast({ runs: 1_000_000 }, stop)).toThrow("stopped at 0.00025");
  });

  test.each([
    ["from 1 to 40", { years: 41 }],
    ["from 1 to 1,000,000", { runs: 1_000_001 }],
    ["too large", { runs: 1_000_000, years: 40, days: 1 }],
    ['no forecast for "gurps"', { compare: ["gurps"] }],
    ["xp.skillTarget", { settings: { "xp.skilTarget": 9 } }],
  ])("is refused: %s", (message, request) => expect(() => campaign.forecast(request)).toThrow(message));

  test("needs a party", () => expect(() => given({ party: [] }).campaign.forecast()).toThrow("no active PC"));
});

test("a changed setting moves play, odds, plan and forecast together", () => {
  const answers = (settings) => {
    const table = given({ systems: ["xp"], party: [{ ...AYLA, skills: { Pilot: 4 } }] }).xp(5);
    const request = { ...STEADY, days: 365, years: 1, fate: false, runs: 40_000 };
    const once = { "xp.skillLockDays": 999, ...settings };
    const proposed = lastYear(table.campaign, { ...request, settings: once });
    table.and("settings.change", { settings: once });
    expect(lastYear(table.campaign, request)).toEqual(proposed);
    const { chance } = table.campaign
      .offers("Ayla", "Pilot")
      .find(({ command }) => command.type === "xp.improve");
    return {
      odds: chance.ways,
      plan: table.campaign.plan("Ayla", "Pilot", { to: 5, episodes: 0 }).chance * 36,
      forecast: Math.round(proposed.expert * 36),
      play: table.when("xp.improve", { trait: "Pilot", dice: [4, 4] }).success,
    };
  };
  expect(answers({})).toEqual({ odds: 21, plan: expect.closeTo(21), forecast: 21, play: true });
  expect(answers({ "xp.skillTarget": 10 })).toEqual({
    odds: 10,
    plan: expect.closeTo(10),
    forecast: 10,
    play: false,
  });
});
