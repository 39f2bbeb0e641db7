import { describe, expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";

const balances = (table) => ["Ayla", "Brandt", "Fixer"].map((name) => table.sheet(name).xp.points);

describe("the end of an episode", () => {
  test("gives 1 XP for each award, and a marathon doubles Survival only", () => {
    const table = given().and("xp.episode", {
      fun: ["Ayla"],
      sacrifice: ["Ayla"],
      mvp: ["Brandt"],
      episodes: 2,
    });
    expect(balances(table)).toEqual([4, 3, 0]);
  });

  test("counts as survivors those present since the last episode, or else at the latest session", () => {
    const table = given()
      .and("session.start", { present: ["Ayla"] })
      .and("xp.episode")
      .and("xp.episode");
    expect(balances(table)).toEqual([2, 0, 0]);
  });

  test.each([
    ["all", { Ayla: 2, Brandt: 2 }, [1, 1, 0]],
    ["none", { Ayla: 2, Brandt: 2 }, [0, 0, 0]],
    ["none", { Ayla: 1, Brandt: 2 }, [0, 1, 0]],
    ["all", { Ayla: 0 }, [0, 0, 0]],
  ])("with mvpTie %s, the votes %o award %j", (tie, votes, expected) => {
    expect(
      balances(given({ settings: { "xp.mvpTie": tie } }).and("xp.episode", { survived: [], votes })),
    ).toEqual(expected);
  });

  test("keeps the winner but not the counts", () => {
    const textAfter = (votes) => given().when("xp.episode", { votes }).text;
    expect(textAfter({ Brandt: 1, Ayla: 4 })).toBe(textAfter({ Ayla: 2 }));
  });

  test("may honour the dead, but not as survivors, and never an NPC", () => {
    const table = given().and("character.edit", { status: "dead", reason: "test" });
    expect(table.when("xp.episode", { survived: ["Ayla"] })).toEqual(refused("inactive"));
    expect(table.when("xp.episode", { fun: ["Fixer"] })).toEqual(refused("not-a-pc"));
    expect(balances(table.and("xp.episode", { sacrifice: ["Ayla"] }))).toEqual([1, 1, 0]);
  });
});
