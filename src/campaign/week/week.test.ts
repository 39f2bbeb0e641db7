import { expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";

const WATCH = { activity: "xp.watch", trait: "Medical", mentor: "brandt" };
const PASS = { dice: { Ayla: [6, 6] } };
const STUDY = { activity: "own.Study", trait: "Gunnery" };
const dateOf = ({ campaign }) => campaign.snapshot().date;

test("a week makes each throw and passes seven days, and one undo takes both back", () => {
  const table = given().and("week.choose", WATCH);
  expect(table.when("week.play", PASS)).toMatchObject({
    ok: true,
    date: "008-1105",
    remaining: 0,
    text: expect.stringContaining("008-1105. Ayla watches Brandt"),
  });
  expect(table.sheet().xp.inspiration).toEqual({ Medical: 1 });
  table.and("undo");
  expect([dateOf(table), table.sheet().xp.inspiration]).toEqual(["001-1105", {}]);
});

test("a reversal cancels a week's throws, and leaves its days", () => {
  const table = given().and("week.choose", WATCH);
  const { entry } = table.when("week.play", PASS);
  table.and("reverse", { entry });
  expect([dateOf(table), table.sheet().xp.inspiration]).toEqual(["008-1105", {}]);
});

test("whoever the rules refuse sits out that week, and the others play", () => {
  const table = given({ systems: ["xp", "own"] })
    .and("week.choose", { ...WATCH, trait: "Xenology" })
    .and("week.choose", { ...STUDY, character: "Brandt" });
  expect(table.when("week.play", PASS)).toEqual(refused("not-now", "Ayla has no throw"));
  expect(table.when("week.play").text).toContain("Ayla sits out the week. Brandt cannot teach Xenology");
  expect(table.sheet("Brandt").own.tallies).toEqual({ Gunnery: 1 });
});

test("weeks stop for a decision, and go on without playing a week twice", () => {
  const table = given({ systems: ["lp", "own"] })
    .and("week.choose", STUDY)
    .and("course.enrol", { trait: "Computer", days: 10, lp: { graded: true } });
  expect(table.when("week.play", { weeks: 3 })).toMatchObject({ date: "008-1105", remaining: 14 });
  expect(table.when("week.play")).toMatchObject({ date: "011-1105", remaining: 11 });
  expect(table.when("week.play")).toEqual(refused("due"));
  table.and("lp.grade", { trait: "Computer", dice: [1, 1] });
  expect(table.when("week.play")).toMatchObject({ date: "015-1105", remaining: 7 });
  expect(table.when("week.play")).toMatchObject({ date: "022-1105", remaining: 0 });
  expect(table.sheet().own.tallies).toEqual({ Gunnery: 3 });
});

test("a week whose throws the last release made as a batch is not thrown again", () => {
  const table = given({ systems: ["own"] }).and("week.choose", STUDY);
  const commands = [{ type: "own.earn", character: "Ayla", way: "Study", trait: "Gunnery" }];
  expect(table.campaign.apply({ type: "batch", tag: "week", commands }).ok).toBe(true);
  table.and("week.play");
  expect([dateOf(table), table.sheet().own.tallies]).toEqual(["008-1105", { Gunnery: 1 }]);
});

test("a choice that could never be played is refused", () => {
  const table = given();
  expect(table.when("week.choose", { activity: "xp.wach" })).toEqual(refused("invalid", "xp.watch"));
  expect(table.when("week.choose", { activity: "xp.watch" })).toEqual(refused("invalid", "Trait"));
  expect(table.when("week.choose", { ...WATCH, character: "Fixer" })).toEqual(refused("not-a-pc"));
});

test("a choice follows a renamed mentor, skill or way", () => {
  const table = given({ systems: ["xp", "own"] })
    .and("week.choose", { ...WATCH, trait: "rifle" })
    .and("week.choose", { ...STUDY, character: "Brandt" })
    .and("character.edit", { character: "Brandt", name: "Doc" })
    .and("skill.rename", { from: "Rifle", to: "Carbine" });
  expect(table.sheet().week).toEqual({ activity: "xp.watch", trait: "Carbine", mentor: "Doc" });
  expect(table.and("undo").sheet().week.trait).toBe("Rifle");

  const rule = {
    ...table.campaign.snapshot().settings["own.rule"],
    earn: [{ name: "Reading", when: "week" }],
  };
  table.and("settings.change", { settings: { "own.rule": rule }, renamedWays: { study: "Reading" } });
  expect(table.sheet("Doc").week.activity).toBe("own.Reading");
});

test("a choice blocks no undo, and does not begin play", () => {
  const table = given().and("week.choose", WATCH);
  expect(table.campaign.snapshot().underWay).toBe(false);
  const earlier = [table.when("xp.grant", { amount: 1 }), table.when("calendar.advance", { days: 1 })];
  table.and("week.choose", { ...WATCH, trait: "Engineering" });
  for (const { entry } of earlier.reverse()) table.and("undo", { entry });
  expect(table.sheet().week.trait).toBe("Engineering");
  table.and("undo", { entry: 2 });
  expect(table.sheet()).toBeUndefined();
});
