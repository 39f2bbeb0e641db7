import { describe, expect, test } from "vitest";
import { seededDice, startCampaign } from "../index.js";
import { RULEBOOK } from "../rules.js";
import { readHistory } from "./log.js";
import { historyOf } from "./play.js";

const PARTY = [
  { type: "character.add", name: "Ayla", upp: "777777", skills: { Pilot: 2, "Vacc Suit": 1 } },
  { type: "character.add", name: "Bo", upp: "777777", skills: { Pilot: 2, "Jack-of-all-Trades": 1 } },
  { type: "character.add", name: "Spy", upp: "777777", npc: true },
];
const SETUP = { name: "Test", date: "001-1105", systems: ["xp", "lp"] };

function table(settings, ...commands) {
  const campaign = startCampaign({ ...SETUP, settings });
  const ayla = (type, fields) => campaign.apply({ type, character: "Ayla", ...fields });
  for (const command of [...PARTY, ...commands]) expect(campaign.apply(command)).toMatchObject({ ok: true });
  return { campaign, ayla, sheet: () => campaign.snapshot().characters[0] };
}
const xp = (amount) => ({ type: "xp.grant", character: "Ayla", amount });

test.each([
  [{ skillDms: { vaccsuit: 4 } }, { skill: "Vacc Suit" }, 11],
  [{ skillDms: { vaccsuit: 4 } }, { skill: "Vacc Suit", perLevel: 1 }, 8],
  [{ unskilledDm: -3, unskilledDms: { Medic: -5 } }, { skill: "Medical" }, 2],
  [{ unskilledDm: -3 }, { skill: "Rifle", under: true }, 10],
  [{ unskilledDm: -3 }, { skill: "Rifle", character: "Bo" }, 7],
  [{ unskilledDm: -3, jackOfAllTrades: "reduces" }, { skill: "Rifle", character: "Bo" }, 5],
])("under %j, a 7 on %j makes %i", (settings, fields, total) => {
  expect(table(settings).ayla("throw", { target: 8, dice: [3, 4], ...fields })).toMatchObject({ total });
});

describe("a batch", () => {
  test("is one entry, or none, and names the command at fault", () => {
    const { campaign, sheet } = table({});
    expect(campaign.apply({ type: "batch", commands: [xp(3), xp(-4)] })).toMatchObject({
      code: "insufficient",
      path: ["commands", 1],
    });
    expect(campaign.apply({ type: "batch", commands: [{ type: "session.start" }] })).toMatchObject({
      code: "invalid",
    });
    expect(campaign.apply({ type: "batch", commands: [xp(3), xp(-1)] })).toMatchObject({ entry: 5 });
    expect([sheet().xp.points, campaign.snapshot().underWay]).toEqual([2, false]);
    campaign.apply({ type: "undo" });
    expect(sheet().xp.points).toBe(0);
  });

  test("shows players neither the words nor the dice of an NPC's part", () => {
    const thrown = (character, dice) => ({ type: "throw", character, target: 8, dice });
    const seen = (...commands) => {
      const all = [
        { type: "campaign.start", ...SETUP },
        ...PARTY,
        { type: "batch", title: "Ambush", commands },
      ];
      return readHistory(
        historyOf(RULEBOOK, all, { dice: seededDice(1), now: () => new Date(0) }),
        { type: "batch" },
        "players",
      );
    };
    expect(seen(thrown("Spy", [6, 5]), thrown("Ayla", [1, 2]))).toEqual(seen(thrown("Ayla", [1, 2])));
    expect(seen(thrown("Spy", [6, 5]))).toEqual([]);
  });
});

test("a renaming keeps the higher level and the later lock, and adds the points", () => {
  const { ayla, sheet } = table({});
  for (const [trait, until] of [
    ["Pilot", "100-1105"],
    ["Vacc Suit", "050-1105"],
  ]) {
    ayla("xp.inspire", { trait, points: 3 });
    ayla("lp.grant", { trait, points: 2 });
    ayla("xp.lock", { trait, until });
  }
  ayla("skill.rename", { from: "Pilot", to: "Vacc Suit" });
  const { skills, xp, lp } = sheet();
  expect([skills, xp.inspiration, lp.points, xp.locks]).toEqual(
    [2, 4, 4, "100-1105"].map((value) => ({ "Vacc Suit": value })),
  );
  expect(ayla("skill.rename", { from: "Pilot", to: "Rifle" })).toMatchObject({ code: "not-now" });
});

test("awards pay what the table says, and further ones go by any letter case", () => {
  const { campaign, sheet } = table({ "xp.awards": { survival: 2, Style: 3 } });
  expect(campaign.apply({ type: "xp.episode", awards: { Fun: ["Ayla"] } })).toMatchObject({
    code: "invalid",
  });
  campaign.apply({ type: "xp.episode", fun: ["Ayla"], awards: { STYLE: ["Ayla"] } });
  expect(sheet().xp.points).toBe(5);
});

test("a level can be dearer and harder, and be followed by a rest", () => {
  const { campaign, ayla, sheet } = table(
    { "xp.skillCostFactor": 1.5, "xp.targetPerLevel": 0.75, "xp.restDays": 10 },
    xp(9),
  );
  expect(campaign.offers("Ayla", "Pilot")[0]).toMatchObject({ cost: { amount: 5 }, throw: { target: 9 } });
  ayla("xp.improve", { trait: "Pilot", dice: [4, 5] });
  expect(sheet().xp).toMatchObject({ points: 4, locks: { Pilot: "011-1105" } });
});

test("watching can need a better mentor, and a wait that the referee can end", () => {
  const { ayla } = table({ "xp.strictMentors": true, "xp.watchDays": 7 });
  const watch = (mentor) => ayla("xp.observe", { trait: "Pilot", mentor }).code;
  expect([watch(), watch("Bo"), watch("An ace"), watch("An ace")]).toEqual([
    "ineligible",
    "ineligible",
    undefined,
    "locked",
  ]);
  ayla("xp.lock", { trait: "Pilot", until: null });
  expect(watch("An ace")).toBeUndefined();
});

test("fate on a throw that was never entered gives the die, and is the session's one use", () => {
  const { ayla, sheet } = table({}, xp(2), { type: "session.start" });
  expect(ayla("xp.fate.roll", { dice: [5] })).toMatchObject({ total: 5 });
  expect([sheet().xp.points, ayla("xp.fate.roll").code]).toEqual([1, "not-now"]);
});

test("snake eyes and days with a mentor can earn learning points", () => {
  const { campaign, ayla, sheet } = table({ "lp.earnOn": "boxcars-and-snake-eyes", "lp.mentorDays": 30 });
  ayla("throw", { skill: "Rifle", dice: [1, 1] });
  ayla("lp.mentor", { trait: "Pilot", mentor: "Bo" });
  for (const days of [45, 45]) campaign.apply({ type: "calendar.advance", days });
  expect(sheet().lp.points).toEqual({ Rifle: 1, Pilot: 3 });
});
