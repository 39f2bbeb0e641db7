import { describe, expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";
import { isBoxcars } from "./rules.js";

describe("earning LP", () => {
  test.each([
    [{ skill: "Forgery", attribute: "DEX", target: 20 }, { Forgery: 1 }],
    [{ attribute: "DEX", target: 8 }, { DEX: 1 }],
    [{ target: 8 }, {}],
  ])("boxcars on %o earns %o", (fields, points) => {
    expect(
      given()
        .and("throw", { ...fields, dice: [6, 6] })
        .sheet().lp.points,
    ).toEqual(points);
  });

  test.each([
    [{ attribute: "DEX", dice: [6, 6] }, "Two sixes earn no LP when rolling under. Two ones would."],
    [{ skill: "Pilot", target: 7, under: true, dice: [6, 6] }, "Two sixes earn no LP when rolling under."],
    [{ attribute: "DEX", count: 3, dice: [6, 6, 5] }, "High dice earn no LP when rolling under."],
  ])("%o says why it earns nothing", (fields, why) => {
    const table = given();
    expect(table.when("throw", fields).text).toContain(why);
    expect(table.sheet().lp.points).toEqual({});
  });

  test.each([
    [2, 12, 2],
    [3, 17, 4],
    [4, 21, 7],
    [5, 25, 10],
    [6, 29, 13],
    [7, 34, 15],
    [8, 38, 18],
    [9, 42, 21],
    [10, 46, 24],
  ])("%iD earns on %i+, or on %i- when rolling under", (count, high, low) => {
    expect([isBoxcars(count, false, high), isBoxcars(count, false, high - 1)]).toEqual([true, false]);
    expect([isBoxcars(count, true, low), isBoxcars(count, true, low + 1)]).toEqual([true, false]);
  });

  test("a single 6 needs a confirming 6", () => {
    const one = { skill: "Pilot", count: 1, dice: [6] };
    const table = given({ rolls: [6] })
      .and("throw", { ...one, confirmDie: 5 })
      .and("throw", one);
    expect(table.sheet().lp.points).toEqual({ Pilot: 1 });
  });

  test("every throw earns when the house rule says so", () => {
    const table = given({ settings: { "lp.earnOn": "every-throw" } }).and("throw", {
      skill: "Pilot",
      dice: [1, 2],
    });
    expect(table.sheet().lp.points).toEqual({ Pilot: 1 });
  });

  test("a new point can be redirected to the attribute, once", () => {
    const table = given()
      .lp("Pilot", 1)
      .and("throw", { skill: "Pilot", attribute: "DEX", dice: [6, 6] })
      .and("lp.redirect");
    expect(table.sheet().lp.points).toEqual({ Pilot: 1, DEX: 1 });
    expect(table.when("lp.redirect")).toEqual(refused("not-now"));
  });

  test("a graded course pays its base, and then 1 more than the margin under EDU", () => {
    const table = given().and("course.enrol", { trait: "Pilot", days: 30, lp: { points: 2, graded: true } });
    expect(table.when("calendar.advance", { days: 60 })).toMatchObject({ date: "031-1105" });
    expect(table.due()).toEqual(["Ayla: grade"]);
    expect(table.and("lp.grade", { trait: "Pilot", dice: [3, 3] }).sheet().lp.points).toEqual({ Pilot: 6 });
  });

  test("a system that is off refuses its commands and keeps its points", () => {
    const table = given()
      .lp("Pilot", 3)
      .and("settings.change", { systems: ["xp"] });
    expect(table.when("lp.pass")).toEqual(refused("system-off"));
    table.and("throw", { skill: "Pilot", dice: [6, 6] }).and("settings.change", { systems: ["lp"] });
    expect(table.sheet().lp.points).toEqual({ Pilot: 3 });
  });
});
