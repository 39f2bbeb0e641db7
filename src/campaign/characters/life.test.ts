import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { AYLA, BRANDT, FIXER, given, refused } from "../../../test/support/given.js";
import { historyOf } from "../../engine/play.js";
import { exportAs } from "../../formats/exports/export.js";
import { changesOf, writeLife } from "../../formats/life.js";
import { startCampaign } from "../../index.js";
import { RULEBOOK } from "../../rules.js";

const CORVO = { name: "Corvo", upp: "777777" };
const START = { name: "Test", date: "001-1105", systems: ["xp", "lp"] };

describe("a campaign that began on paper", () => {
  test("goes on from its own numbers, and its first episode has every active PC for a survivor", () => {
    const campaign = startCampaign({ ...START, session: 40, episode: 37 });
    campaign.apply({ type: "character.add", ...AYLA });
    expect(campaign.snapshot()).toMatchObject({ sessions: 39, xp: { episodes: 36, awarded: false } });
    expect(campaign.apply({ type: "xp.episode" }).text).toMatch(/^Episode 37 ends. Ayla earns 1 XP/);
    expect(campaign.apply({ type: "session.start" }).text).toMatch(/^Game session 40 starts/);
    expect(campaign.apply({ type: "xp.episode" }).text).toMatch(/^Episode 38 ends/);
  });

  test("can be renumbered in the middle of a session, which changes nothing else", () => {
    const table = given().and("session.start", { present: ["Ayla"] });
    expect(table.when("campaign.edit", { session: 1 })).toEqual(refused("not-now"));
    table.and("campaign.edit", { session: 41, episode: 5 });
    expect(table.campaign.snapshot()).toMatchObject({
      sessions: 40,
      xp: { episodes: 4, survivors: ["Ayla"] },
    });
    expect(table.when("session.end").text).toBe("Game session 40 ends.");
  });
});

describe("a death", () => {
  const dead = () =>
    given({ party: [{ ...AYLA, player: "Ann" }, BRANDT, FIXER] })
      .and("campaign.edit", { date: "100-1105" })
      .xp(9)
      .and("session.start")
      .and("xp.improve", { trait: "Pilot", dice: [5, 5] })
      .and("xp.improve", { trait: "Medical", dice: [1, 1] })
      .and("xp.fate.shield", { damage: 4, dice: [2] })
      .and("calendar.advance", { days: 50 })
      .and("character.die", { epitaph: "Held the airlock." });

  test("leaves a last page", () => {
    const sheet = dead().and("calendar.advance", { days: 400 }).sheet();
    expect(writeLife(sheet)).toBe(
      "100-1105 to 150-1105 · age 30 to 31 · 1 game session · 9 XP earned · 4 XP spent",
    );
    expect(changesOf(sheet)).toEqual([["Pilot", "1", "2"]]);
  });

  test("shows no change in a skill that was only renamed", () => {
    const table = dead().and("skill.rename", { from: "Gunnery", to: "Ship's Guns" });
    expect(changesOf(table.sheet())).toEqual([["Pilot", "1", "2"]]);
  });

  test("is followed by a successor for the same player", () => {
    const table = dead().and("character.add", { ...CORVO, succeeds: "ayla" });
    expect(table.sheet("Corvo")).toMatchObject({ player: "Ann", present: true, life: { succeeds: "chr-2" } });
    const other = { name: "Dara", upp: "777777" };
    expect(table.when("character.add", { ...other, succeeds: "Brandt" })).toEqual(refused("not-now"));
    expect(table.when("character.add", { ...other, succeeds: "Fixer" })).toEqual(refused("not-a-pc"));
    expect(table.when("character.return")).toEqual(refused("inactive"));
  });
});

test("a guest is present for one evening, and after it only when named", () => {
  const table = given().and("character.add", { ...CORVO, guest: true });
  const evening = (fields) => {
    const { present } = table.and("session.start", fields).sheet("Corvo");
    table.and("session.end");
    return present;
  };
  expect([evening(), evening(), evening({ present: ["Corvo"] }), evening()]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  table.and("character.edit", { character: "Corvo", guest: false });
  expect(evening()).toBe(true);
});

describe("removing a character", () => {
  test("frees the name, and can be undone", () => {
    const table = given()
      .xp(3)
      .and("calendar.advance", { days: 400 })
      .and("session.start")
      .and("character.remove");
    expect(table.sheet()).toBeUndefined();
    table.and("character.add", AYLA).and("undo").and("undo");
    expect(table.sheet().xp.points).toBe(3);
  });

  test("is open after a batch of corrections", () => {
    const grant = (character) => ({ type: "xp.grant", character, amount: 2 });
    const table = given();
    expect(table.campaign.apply({ type: "batch", commands: [grant("Ayla"), grant("Brandt")] }).ok).toBe(true);
    expect(table.when("character.remove").ok).toBe(true);
  });

  test.each([
    ["a throw", (table) => table.and("throw", { skill: "Pilot", dice: [1, 2] })],
    ["a whole session", (table) => table.and("session.start").and("session.end")],
    ["an award", (table) => table.and("xp.episode")],
    ["teaching", (table) => table.and("lp.mentor", { character: "Brandt", trait: "Pilot", mentor: "Ayla" })],
  ])("is refused after %s", (_, play) => {
    expect(play(given()).when("character.remove")).toEqual(refused("not-now", "Retire"));
  });
});

describe("coming back from retirement", () => {
  const away = (days, settings) =>
    given({ settings, party: [AYLA] })
      .and("character.retire")
      .and("calendar.advance", { days });

  test.each([
    [141, 30],
    [142, 31],
    [506, 31],
    [507, 32],
  ])("after %i days is at age %i, as if never away", (days, age) => {
    expect(away(days).and("character.return").sheet()).toMatchObject({
      age,
      status: "active",
      life: { left: null },
    });
    expect(given().and("calendar.advance", { days }).sheet().age).toBe(age);
  });

  test("may take fewer years", () => {
    expect(away(3650).and("character.return", { years: 0 }).sheet().age).toBe(30);
  });

  test("by an edit points out the years", () => {
    expect(away(3650).when("character.edit", { status: "active" }).text).toContain("10 birthdays");
  });

  test("brings each aging throw of those years in turn, and a crisis between them", () => {
    const table = away(12 * 365, { aging: true })
      .and("character.edit", { upp: "187A9C" })
      .and("character.return");
    expect(table.when("aging.throw", { dice: [1, 1, 6, 6, 6, 6] }).text).toContain("at 34");
    expect(table.due()).toEqual(["Ayla: crisis"]);
    table.and("aging.crisis", { dice: [6, 6] });
    expect([table.when("aging.waive").text, table.when("aging.waive").text].join()).toMatch(/at 38.*at 42/);
    expect(table.due()).toEqual([]);
  });
});

test("the history's CSV has the amounts, and for players none of an NPC's", () => {
  const grant = (character, amount) => ({ type: "xp.grant", character, amount });
  const history = historyOf(
    RULEBOOK,
    [
      { type: "campaign.start", ...START },
      { type: "characters.import", characters: [AYLA, BRANDT, FIXER] },
      { type: "batch", commands: [grant("Ayla", 5), grant("Brandt", 1), grant("Fixer", 70)] },
      { type: "xp.improve", character: "Ayla", trait: "Pilot", dice: [5, 5] },
      { type: "throw", character: "Ayla", skill: "Pilot", dice: [6, 6] },
      { type: "undo" },
    ],
    { dice: () => 3, now: () => new Date(0) },
  );
  const rows = (...whose) =>
    parse(exportAs("history-csv", history, ...whose).join(""), { bom: true, columns: true });
  expect(Object.keys(rows("referee")[0]).slice(8, 11)).toEqual(["Undone by", "Amounts", "XP"]);
  expect(rows("players").slice(2, 5)).toMatchObject([
    { Amounts: "Ayla +5 XP; Brandt +1 XP", XP: "6" },
    { Amounts: "Ayla -2 XP", XP: "-2" },
    { Amounts: "Ayla +1 LP in Pilot", LP: "" },
  ]);
  expect(rows("referee")[2].XP).toBe("76");
  expect(
    rows("referee", "Ayla")
      .map(({ XP }) => XP)
      .filter(Boolean),
  ).toEqual(["5", "-2"]);
});
