import { describe, expect, test } from "vitest";
import { AYLA, given, refused } from "../../../test/support/given.js";

describe("improving with XP", () => {
  test("given 3 XP, when the throw for a skill succeeds, then it rises and costs its new level", () => {
    const table = given().xp(3);
    const { text } = table.when("xp.improve", { trait: "Gunnery", dice: [4, 3] });
    expect(text).toBe("Ayla raises Gunnery to 3 (4+3, EDU +1 = 8 against 8+) for 3 XP.");
    expect(table.sheet()).toMatchObject({ skills: { Gunnery: 3 }, xp: { points: 0 } });
  });

  test("when it fails, then nothing is paid and the skill is locked for 182 days", () => {
    const table = given()
      .xp(3)
      .and("xp.improve", { trait: "Pilot", dice: [3, 3] });
    expect(table.sheet().xp).toMatchObject({ points: 3, locks: { Pilot: "183-1105" } });
    table.and("calendar.advance", { days: 181 });
    expect(table.when("xp.improve", { trait: "Pilot" })).toEqual(refused("locked", "183-1105, in 1 day"));
    table.and("calendar.advance", { days: 1 });
    expect(table.sheet().xp.locks).toEqual({});
  });

  test.each([
    ["a natural 12 on a new skill saves 1", "Forgery", [6, 6], {}, 8],
    ["a natural 12 on a held skill saves nothing", "Pilot", [6, 6], {}, 8],
    ["a natural 2 on a new skill loses 1", "Forgery", [1, 1], {}, 9],
    ["a natural 2 on a held skill loses nothing", "Pilot", [1, 1], {}, 10],
    ["level 0 is bought as new", "Rifle", [5, 5], {}, 7],
    ["level 0 may be raised instead", "Rifle", [5, 5], { "xp.levelZeroIsNew": false }, 9],
    ["a natural 2 that reaches the target succeeds", "Forgery", [1, 1], { "xp.skillTarget": 3 }, 7],
    [
      "unless a natural 2 always fails",
      "Forgery",
      [1, 1],
      { "xp.skillTarget": 3, "xp.naturalTwoFails": true },
      9,
    ],
  ])("%s", (_, trait, dice, settings, left) => {
    expect(given({ settings }).xp(10).and("xp.improve", { trait, dice }).sheet().xp.points).toBe(left);
  });

  test.each([
    ["777777", {}, 15],
    ["777787", {}, 21],
    ["7777C7", {}, 26],
    ["7777C7", { "xp.eduDmStacks": true }, 30],
  ])("UPP %s with %o learns a skill in %i ways out of 36", (upp, settings, ways) => {
    const [offer] = given({ settings, party: [{ ...AYLA, upp }] })
      .xp(3)
      .campaign.offers("Ayla", "Forgery");
    expect(offer).toMatchObject({ title: "Learn Forgery", chance: { ways, outOf: 36 } });
  });

  test("an attribute costs its score times the factor, rounded up, and locks for a year", () => {
    const table = given()
      .xp(30)
      .and("xp.improve", { trait: "DEX", dice: [5, 4] })
      .and("xp.improve", { trait: "STR", dice: [4, 3] });
    expect(table.sheet()).toMatchObject({ upp: "797A9C", xp: { points: 16, locks: { STR: "001-1106" } } });
  });

  test("a cost that is whole is not rounded up by floating point", () => {
    const table = given({ settings: { "xp.attributeCostFactor": 1.1 } });
    expect(table.campaign.quote({ type: "xp.improve", character: "Ayla", trait: "EDU" }).cost.amount).toBe(
      11,
    );
  });

  test("an attempt that a natural 12 would miss says how much inspiration it takes", () => {
    expect(given().xp(30).when("xp.improve", { trait: "SOC" })).toEqual(
      refused("impossible", "It takes 1 inspiration"),
    );
  });

  test.each([
    [false, {}],
    [true, { Pilot: 2 }],
  ])("with keepInspirationOnFailure %s, a failure leaves %o", (keep, inspiration) => {
    const table = given({ settings: { "xp.keepInspirationOnFailure": keep } })
      .xp(2)
      .inspired("Pilot", 2);
    table.and("xp.improve", { trait: "Pilot", inspiration: 2, dice: [1, 2] });
    expect(table.sheet().xp.inspiration).toEqual(inspiration);
  });

  test("given downtime, when an attempt succeeds, then the trait rises after 1D weeks, even with XP switched off", () => {
    const table = given({ settings: { "xp.downtime": true }, rolls: [3] }).xp(9);
    table.and("xp.improve", { trait: "Pilot", dice: [5, 5] });
    expect(table.sheet()).toMatchObject({
      skills: { Pilot: 1 },
      training: { Pilot: "022-1105" },
      xp: { points: 7 },
    });
    expect(table.when("xp.improve", { trait: "Pilot" })).toEqual(refused("limit", "is training"));
    table.and("settings.change", { systems: ["lp"] }).and("calendar.advance", { days: 21 });
    expect(table.sheet().skills.Pilot).toBe(2);
  });

  test.each([
    [{ maxSkill: 2 }, "no higher than 2"],
    [{ closedTraits: ["gunner"] }, "closed"],
    [{ skillCap: true }, "INT + EDU allows 3"],
  ])("%o bars a rise", (settings, reason) => {
    const table = given({ settings, party: [{ ...AYLA, upp: "777217" }] }).xp(9);
    expect(table.when("xp.improve", { trait: "Gunnery" })).toEqual(refused("limit", reason));
  });
});

describe("inspiration", () => {
  test("is gained on 6+, with +2 for real teaching", () => {
    const table = given().and("xp.observe", { trait: "Medical", dice: [2, 3] });
    expect(table.sheet().xp.inspiration).toEqual({});
    const { text } = table.when("xp.observe", {
      trait: "Medical",
      mentor: "Brandt",
      teaching: true,
      dice: [2, 2],
    });
    expect(text).toContain("twice as long");
    expect(table.sheet().xp.inspiration).toEqual({ Medical: 1 });
  });

  test("fills up to the cap, where an observation is refused", () => {
    const table = given().and("course.enrol", { trait: "Pilot", days: 0, xp: { inspiration: 9 } });
    expect(table.sheet().xp.inspiration).toEqual({ Pilot: 4 });
    expect(table.when("xp.observe", { trait: "Pilot" })).toEqual(refused("limit"));
  });

  test.each(["Ayla", "Fixer"])("cannot come from %s, who is no mentor in Medical", (mentor) => {
    expect(given().when("xp.observe", { trait: "Medical", mentor })).toEqual(refused("ineligible"));
  });
});
