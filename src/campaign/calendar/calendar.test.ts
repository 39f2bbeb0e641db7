import { describe, expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";

describe("the calendar", () => {
  test.each([
    ["002-1105", "Wonday"],
    ["008-1105", "Senday"],
    ["365-1105", "Senday"],
    ["001-1106", "Holiday"],
  ])("%s is %s", (to, weekday) => {
    expect(given().and("calendar.advance", { to }).campaign.snapshot()).toMatchObject({ date: to, weekday });
  });

  test.each(["1105-010", "10-1105", "010/1105"])("%s is read as 010-1105", (to) => {
    expect(given().when("calendar.advance", { to })).toMatchObject({ date: "010-1105", remaining: 0 });
  });

  test("a date with two readings is refused, naming both", () => {
    expect(given().when("calendar.advance", { to: "12-30" })).toEqual(
      refused("invalid", "012-0030 or 030-0012"),
    );
  });

  test("time does not move back", () => {
    expect(given().when("calendar.advance", { to: "001-1105" })).toEqual(
      refused("invalid", "only moves forward"),
    );
  });

  test("given an active and a retired character, when years pass, then only the active one ages", () => {
    const table = given().and("character.edit", { character: "Brandt", status: "retired", reason: "test" });
    table.and("calendar.advance", { days: 730 });
    expect([table.sheet().age, table.sheet("Brandt").age, table.sheet("Fixer").age]).toEqual([32, 41, null]);
  });

  test("given a review ahead, when time jumps, then it stops there and waits for the decision", () => {
    const table = given().lp("Pilot", 5);
    expect(table.when("calendar.advance", { days: 1460 })).toMatchObject({
      date: "143-1105",
      remaining: 1318,
    });
    expect(table.due()).toEqual(["Ayla: review"]);
    expect(table.campaign.snapshot().boundFor).toBe("001-1109");
    expect(table.when("calendar.advance", { days: 1 })).toEqual(
      refused("due", "Ayla has a yearly review due"),
    );
  });

  test("what happens on the way is told with its own date", () => {
    expect(given().when("calendar.advance", { to: "143-1105" }).text).toBe(
      "142 days pass, to Tuday 143-1105. 052-1105: Brandt turns 42. Ayla turns 31.",
    );
  });

  test("what happens on one day is told in the party's order, whoever asked for the day first", () => {
    const table = given()
      .and("course.enrol", { trait: "Pilot", days: 200 })
      .and("course.enrol", { character: "Brandt", trait: "Pilot", days: 200 });
    expect(table.when("calendar.advance", { days: 200 }).text).toMatch(/Ayla finishes.* Brandt finishes/);
  });

  test("when one character's decision stops time, the others have had their days too", () => {
    const table = given({ systems: ["lp", "book2"] })
      .and("book2.begin", { programme: "fitness", dice: [6, 6] })
      .lp("Engineering", 5, "Brandt")
      .and("calendar.advance", { days: 365 });
    expect([table.due(), table.sheet().book2.progress.days]).toEqual([["Brandt: review"], 51]);
  });

  test("what is coming is listed soonest first", () => {
    const table = given().and("course.enrol", { trait: "Medic", days: 100 });
    expect(table.campaign.snapshot().coming.map(({ date, text }) => `${date} ${text}`)).toEqual([
      "052-1105 Brandt turns 42",
      "101-1105 Ayla finishes a course in Medical",
      "143-1105 Ayla turns 31",
    ]);
  });

  test("corrections leave the starting date open, and so does play that was undone", () => {
    const table = given().xp(3).lp("Pilot", 2).inspired("Pilot", 1);
    table.and("xp.lock", { trait: "Pilot", until: "100-1105", reason: "test" });
    table.and("session.start").and("undo").and("campaign.edit", { date: "200-1105" });
    expect(table.campaign.snapshot()).toMatchObject({ date: "200-1105", underWay: false });
    // The lock's day has passed.
    expect(table.campaign.snapshot().coming.map(({ date }) => date)).not.toContain("100-1105");
    table.and("xp.improve", { trait: "Pilot", dice: [6, 6] });
    expect(table.when("campaign.edit", { date: "001-1105" })).toEqual(refused("not-now"));
  });

  test("the starting date can be fixed only until play begins", () => {
    const table = given().and("campaign.edit", { date: "100-1104" }).and("session.start");
    expect(table.when("campaign.edit", { date: "001-1105" })).toEqual(refused("not-now"));
    expect(table.campaign.snapshot().date).toBe("100-1104");
  });
});
