import { describe, expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";

describe("a task throw", () => {
  test("adds skill and DM, and tells its working", () => {
    expect(given().when("throw", { skill: "gunner", target: 8, dm: -1, dice: [4, 3] })).toEqual({
      ok: true,
      entry: 5,
      text: "Ayla succeeds at Gunnery (4+3, Gunnery +2, DM -1 = 8 against 8+).",
      total: 8,
      effect: 0,
      success: true,
    });
  });

  test.each([
    ["several points a level", { skill: "Gunnery", perLevel: 4, target: 16 }, { total: 15, success: false }],
    ["the bonus off a roll-under", { skill: "Gunnery", under: true, target: 5 }, { total: 5, success: true }],
    ["nothing for a skill not held", { skill: "Forgery", target: 8 }, { total: 7, success: false }],
    ["an attribute alone as a roll-under", { attribute: "STR" }, { total: 7, success: true }],
  ])("takes %s", (_, fields, outcome) => {
    expect(given().when("throw", { ...fields, dice: [4, 3] })).toMatchObject(outcome);
  });

  test("with a skill and no target neither succeeds nor fails", () => {
    expect(given().when("throw", { skill: "Pilot", dice: [6, 6] })).not.toHaveProperty("success");
  });

  test("with noTarget only records an attribute's dice, and leaves its later throws as they were", () => {
    const table = given().and("throw", { attribute: "DEX", dice: [3, 4] });
    const { lastTasks } = table.sheet();
    const result = table.when("throw", { attribute: "DEX", noTarget: true, dice: [6, 6] });
    expect([result.ok, result.success]).toEqual([true, undefined]);
    expect([table.sheet().lp.points, table.sheet().lastTasks]).toEqual([{ DEX: 1 }, lastTasks]);
    expect(table.when("throw", { attribute: "DEX", noTarget: true, target: 8 })).toEqual(refused("invalid"));
  });

  test("is recorded as rolled or as real dice", () => {
    const table = given({ rolls: [2, 5] })
      .and("throw", { target: 8 })
      .and("throw", { target: 8, dice: [1, 3] });
    expect(table.campaign.history({ type: "throw" }).flatMap(({ rolls }) => rolls)).toEqual([
      { purpose: "a task", faces: [2, 5], typed: false },
      { purpose: "a task", faces: [1, 3], typed: true },
    ]);
  });

  test("refuses the wrong number of dice", () => {
    expect(given().when("throw", { target: 8, dice: [4] })).toEqual(refused("invalid", "takes 2 dice"));
  });

  test("is not for the dead", () => {
    const table = given().and("character.edit", { status: "dead", reason: "test" });
    expect(table.when("throw", { target: 8 })).toEqual(refused("inactive", "Ayla is dead"));
  });
});
