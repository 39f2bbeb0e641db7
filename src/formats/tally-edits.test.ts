import fc from "fast-check";
import { expect, test } from "vitest";
import { given } from "../../test/support/given.js";
import { CLASSIC_SKILLS } from "../editions/classic/skills.js";
import { checkEdits, dropObsolete, placeSpareEdits, typeInto, writeSaveMessage } from "./tally-edits.js";

const XP = { character: "chr-2", label: "XP" };

test.each([
  ["LP", "navigation 7", { type: "lp.grant", trait: "Navigation", points: 7 }],
  ["LP", "Gunnery-2 7", { trait: "Gunnery", points: 7 }],
  ["LP", "Jack-of-all-Trades 2", { trait: "Jack-of-all-Trades", points: 2 }],
  ["inspiration", "dex: 1", { type: "xp.inspire", trait: "DEX", points: 1 }],
  ["locked until", "Vacc Suit 1105-183", { type: "xp.lock", trait: "Vacc Suit", until: "183-1105" }],
])("the spare row's %s reads %s", (label, text, command) => {
  const sheets = { ...given().campaign.snapshot(), skillList: CLASSIC_SKILLS };
  const edits = placeSpareEdits(sheets, typeInto(sheets, [], { ...XP, label }, text));
  expect(checkEdits(sheets, edits)).toMatchObject([{ command }]);
});

test.each(["-1", "1.5", "two", "1e3"])("%s is no number of points", (text) => {
  const sheets = { ...given().campaign.snapshot(), skillList: CLASSIC_SKILLS };
  expect(checkEdits(sheets, typeInto(sheets, [], XP, text))).toMatchObject([{ fault: expect.any(String) }]);
});

test("a cell that changes under the typing is not saved, unless they agree", () => {
  const table = given().xp(2);
  const sheets = () => ({ ...table.campaign.snapshot(), skillList: CLASSIC_SKILLS });
  const edits = typeInto(sheets(), [], XP, "5");
  expect(checkEdits(sheets(), edits)).toMatchObject([{ command: { amount: 3 } }]);
  table.xp(1);
  expect(checkEdits(sheets(), edits)).toEqual([{ edit: edits[0], theirs: "3" }]);
  table.xp(2);
  expect(dropObsolete(sheets(), edits)).toEqual([]);
});

test("the news says where a cap stopped a change short", () => {
  const table = given({ settings: { "xp.inspirationCap": 3 } });
  const before = table.campaign.snapshot();
  const sent = checkEdits(before, typeInto(before, [], { ...XP, label: "inspiration", trait: "Pilot" }, "9"));
  table.campaign.apply(sent[0].command);
  expect(writeSaveMessage(table.campaign.snapshot(), sent)).toBe(
    "1 change is saved. Ayla's inspiration in Pilot stands at 3, and not 9.",
  );
});

test.each(["Navigation-7", "Navigation\u20117", "Navigation - 7"])(
  "%s in the spare row is asked about",
  (text) => {
    const sheets = { ...given().campaign.snapshot(), skillList: CLASSIC_SKILLS };
    const edits = placeSpareEdits(sheets, typeInto(sheets, [], { ...XP, label: "LP" }, text));
    expect(checkEdits(sheets, edits)).toEqual([
      { edit: edits[0], fault: expect.stringContaining("Type “Navigation 7”") },
    ]);
  },
);

const LP = { ...XP, label: "LP" };
const inSpareRow = (sheets, text, edits = []) =>
  checkEdits(sheets, placeSpareEdits(sheets, typeInto(sheets, edits, LP, text)));

test.each([
  ["Streetwise-1 4", "Ayla does not hold Streetwise"],
  ["Gunnery-3 4", "Ayla has Gunnery at 2"],
])("%s is asked about, since the level is not the sheet's", (text, fault) => {
  expect(inSpareRow({ ...given().campaign.snapshot(), skillList: CLASSIC_SKILLS }, text)).toEqual([
    { edit: expect.objectContaining({ text }), fault: expect.stringContaining(fault) },
  ]);
});

test("a name alone in the spare row does not empty that trait's tally", () => {
  expect(
    inSpareRow({ ...given().lp("Pilot", 3).campaign.snapshot(), skillList: CLASSIC_SKILLS }, "Pilot"),
  ).toEqual([]);
});

test("the spare row does not replace what was typed in the trait's own row", () => {
  const sheets = { ...given().campaign.snapshot(), skillList: CLASSIC_SKILLS };
  expect(inSpareRow(sheets, "pilot 3", typeInto(sheets, [], { ...LP, trait: "Pilot" }, "5"))).toMatchObject([
    { command: { points: 5 } },
    { fault: expect.stringContaining("already typed 5") },
  ]);
});

test("every token of the spare row is used or questioned", () => {
  const sheets = { ...given().campaign.snapshot(), skillList: CLASSIC_SKILLS };
  const { skills } = sheets.characters[0];
  const typed = fc.record({
    trait: fc.constantFrom("Pilot", "Gunnery", "Rifle", "Streetwise", "Jack-of-all-Trades", "DEX"),
    dash: fc.constantFrom("-", " - ", "\u2011"),
    level: fc.option(fc.nat(3), { nil: undefined, freq: 2 }),
    between: fc.constantFrom(" ", ": ", "="),
    points: fc.integer({ min: 1, max: 30 }),
    stray: fc.constantFrom("", "", "", " 2", " LP", ", Rifle 3", ".5", "+1"),
  });
  fc.assert(
    fc.property(typed, ({ trait, dash, level, between, points, stray }) => {
      const text = `${trait}${level === undefined ? "" : dash + level}${between}${points}${stray}`;
      const isClear = stray === "" && (level === undefined || level === skills[trait]);
      expect(inSpareRow(sheets, text)).toMatchObject([
        isClear ? { command: { trait, points } } : { fault: expect.any(String) },
      ]);
    }),
    { seed: 19, numRuns: 300 },
  );
});

test("points typed for a skill that is then renamed do not go to its old name", () => {
  const { campaign } = given();
  const edits = typeInto(campaign.snapshot(), [], { ...XP, label: "LP", trait: "Gunnery" }, "3");
  campaign.apply({ type: "skill.rename", character: "chr-2", from: "Gunnery", to: "Turrets" });
  expect(checkEdits(campaign.snapshot(), edits)).toEqual([
    { edit: edits[0], fault: expect.stringContaining("Gunnery has been renamed") },
  ]);
});
