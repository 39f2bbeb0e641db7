import { describe, expect, test } from "vitest";
import { AYLA, BRANDT, FIXER, given, refused } from "../../../test/support/given.js";

const funOf = ({ campaign }) => campaign.snapshot().episode.awards.find(({ id }) => id === "fun");

test("PCs get different colours, which an NPC does not use up, and an edit can be reversed", () => {
  const table = given({ party: [AYLA, FIXER, BRANDT] });
  expect(["Ayla", "Brandt"].map((name) => table.sheet(name).colour)).toEqual(["red", "green"]);
  const { entry } = table.when("character.edit", { colour: "teal", description: "Scout" });
  expect(table.sheet()).toMatchObject({ colour: "teal", description: "Scout" });
  expect(table.and("reverse", { entry }).sheet()).toMatchObject({ colour: "red", description: null });
});

describe("a goal", () => {
  test("is the next level by default, follows a new name, and says when it is reached", () => {
    const table = given()
      .xp(9)
      .and("goal.set", { trait: "pilot" })
      .and("skill.rename", { from: "Pilot", to: "Helm" });
    expect(table.sheet().goal).toEqual({ trait: "Helm", level: 2, title: "Helm-2", reached: false });
    expect(table.and("xp.improve", { trait: "Helm", dice: [6, 5] }).sheet().goal.reached).toBe(true);
    const { entry } = table.when("goal.clear");
    expect(table.sheet().goal).toBeUndefined();
    expect(table.and("reverse", { entry }).sheet().goal.title).toBe("Helm-2");
  });

  test.each([0, 1])("in a new skill is the running rule's first level, %i", (firstLevel) => {
    const earn = [{ name: "Study", when: "week" }];
    const rule = { name: "Ours", points: "weeks", pool: "per-trait", earn, price: { skill: 8 }, firstLevel };
    const table = given({ systems: ["own"], settings: { "own.rule": rule } });
    expect(table.and("goal.set", { trait: "Medical" }).sheet().goal.level).toBe(firstLevel);
    expect(table.and("goal.set", { trait: "Rifle" }).sheet().goal.level).toBe(1);
  });

  test.each([
    [{ trait: "Gunnery", level: 2 }, refused("not-now", "already has Gunnery-2")],
    [{ trait: "STR", level: 40 }, refused("limit", "no higher")],
    [{ trait: "Pilot", character: "Fixer" }, refused("not-a-pc")],
  ])("of %j is refused", (fields, refusal) => {
    expect(given().when("goal.set", fields)).toEqual(refusal);
  });

  test("has a plan that names a shipmate who could teach", () => {
    const { campaign } = given().xp(3);
    expect(campaign.plan("Ayla", "Medical", { to: 1, episodes: 4 }).advice).toMatch(
      /Brandt has Medical-2.*\d+%/,
    );
    expect(campaign.plan("Ayla", "Streetwise", { to: 1, episodes: 4 }).advice).not.toMatch(/teach/);
  });
});

test("goals and notes are not play, and block no undo", () => {
  const table = given({ party: [AYLA] })
    .and("goal.set", { trait: "Pilot" })
    .and("note.add", { text: "Hm" });
  expect(table.campaign.snapshot().underWay).toBe(false);
  expect(table.and("undo", { entry: 2 }).campaign.snapshot().characters).toEqual([]);
});

describe("a note for an award", () => {
  test("ticks that award once, and becomes its reason", () => {
    const table = given().and("note.add", { text: "The bar song", award: "Fun" });
    expect(funOf(table)).toMatchObject({ suggested: ["Ayla"], noted: [{ reason: "The bar song" }] });
    expect(table.when("episode.end").text).toContain("Ayla earns 2 XP for Survival and Fun");
    expect(funOf(table).suggested).toBeUndefined();
    expect(table.campaign.growth().milestones).toMatchObject([
      { title: "Fun", cause: "The bar song", privateNote: 5 },
    ]);
    expect(funOf(table.and("undo")).suggested).toEqual(["Ayla"]);
  });

  test("needs a PC and an award that exists", () => {
    const note = { text: "Hm", award: "fun" };
    expect(given().when("note.add", { ...note, character: undefined })).toEqual(
      refused("invalid", "Name the PC"),
    );
    expect(given().when("note.add", { ...note, award: "Style" })).toEqual(
      refused("invalid", "Survival, Fun"),
    );
  });
});
