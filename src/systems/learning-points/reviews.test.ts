import { describe, expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";

const toBirthday = (table) => table.and("calendar.advance", { to: "143-1105" });

describe("the yearly review", () => {
  test("divides Medical by 3 and attributes by 10, and needs a target of 2", () => {
    const table = given()
      .lp("Medical", 8, "Brandt")
      .lp("DEX", 29, "Brandt")
      .lp("STR", 19, "Brandt")
      .lp("Pilot", 1, "Brandt");
    expect(table.sheet("Brandt").lp.targets).toEqual({ Medical: 2, DEX: 2 });
  });

  test.each([
    ["success raises the trait and clears its LP", [3, 4], {}, 2, {}],
    ["failure keeps the LP", [4, 4], {}, 1, { Pilot: 7 }],
    ["failure may clear them", [4, 4], { "lp.keepOnFailure": false }, 1, {}],
  ])("%s", (_, dice, settings, level, points) => {
    const table = toBirthday(given({ settings }).lp("Pilot", 7)).and("lp.review", { trait: "Pilot", dice });
    expect([table.sheet().skills.Pilot, table.sheet().lp.points, table.due()]).toEqual([level, points, []]);
  });

  test("is one throw a year", () => {
    const table = toBirthday(given().lp("Pilot", 7).lp("Gunnery", 7)).and("lp.review", {
      trait: "Pilot",
      dice: [6, 6],
    });
    expect(table.when("lp.review", { trait: "Gunnery" })).toEqual(refused("not-now", "143-1106"));
  });

  test("Medical waits for a mentor or a course", () => {
    const table = given().lp("Medical", 9);
    expect(table.sheet().lp.targets).toEqual({});
    expect(table.and("lp.mentor", { trait: "Medical", mentor: "Brandt" }).sheet().lp.targets).toEqual({
      Medical: 3,
    });
    expect(table.and("lp.mentor", { trait: "Medical", mentor: null }).sheet().lp.targets).toEqual({});
    expect(table.and("course.enrol", { trait: "Medical", days: 0 }).sheet().lp.targets).toEqual({
      Medical: 3,
    });
  });

  test("given a deferred review, when more LP come, then it keeps the target of its day", () => {
    const table = toBirthday(given().lp("Pilot", 4))
      .and("lp.defer")
      .and("calendar.advance", { days: 30 })
      .lp("Pilot", 8);
    expect(table.when("lp.review", { trait: "Pilot", dice: [2, 3] })).toMatchObject({ success: false });
  });

  test("a deferred review lapses on the next review day", () => {
    const table = toBirthday(given().lp("Pilot", 4)).and("lp.defer");
    expect(table.when("calendar.advance", { days: 365 }).text).toContain("deferred review lapses");
    expect(table.sheet().lp.deferred).toBeNull();
  });

  test("without carry-over, LP expire when the calendar leaves the review day", () => {
    const table = given({ settings: { "lp.carryOver": false, "lp.reviewDay": 10 } }).lp("Pilot", 1);
    expect(table.and("calendar.advance", { to: "010-1105" }).sheet().lp.points).toEqual({ Pilot: 1 });
    expect(table.and("calendar.advance", { days: 1 }).sheet().lp.points).toEqual({});
  });
});
