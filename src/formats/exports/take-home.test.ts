import { expect, test } from "vitest";
import { AYLA, FIXER } from "../../../test/support/given.js";
import { seededDice } from "../../dice/dice.js";
import { historyOf } from "../../engine/play.js";
import { RULEBOOK } from "../../rules.js";
import { exportAs } from "./export.js";
import { packPage, unpackPage } from "./page.js";
import { takeHomeOf } from "./take-home.js";

function given(ayla = {}, npc = FIXER) {
  const commands = [
    { type: "campaign.start", name: "Test", date: "001-1105", systems: ["xp", "lp"] },
    { type: "character.add", ...AYLA, ...ayla },
    { type: "character.add", ...npc },
    { type: "xp.grant", character: "chr-2", amount: 3, reason: "test" },
  ];
  return historyOf(RULEBOOK, commands, { dice: seededDice(1), now: () => new Date(0) });
}
const htmlOf = (history, who = "chr-2") => exportAs("take-home", history, "referee", who).join("");

test("a take-home page holds the sheet, the odds and a plan under each system", () => {
  const { lines, tables } = takeHomeOf(given(), "Ayla");
  const rowOf = (heading, start) =>
    tables.find((table) => table.heading === heading).rows.find(([cell]) => cell.startsWith(start));
  expect(lines[0]).toBe("787A9C · age 30 · 3 XP · 3 XP earned · 0 XP spent");
  expect(rowOf("Skills and points", "Gunnery")[1]).toBe("2");
  expect(rowOf("Odds", "Raise Gunnery")).toEqual(["Raise Gunnery to 3\n2D for 8+, EDU +1", "3 XP", "58%"]);
  expect(rowOf("Plans under Experience Points", "Pilot 2")).toHaveLength(4);
  expect(rowOf("Plans under Learning Points", "Pilot 2")).toHaveLength(4);
});

test("the referee's copy is the same whatever the notes and the NPCs hold, and is for no NPC", () => {
  expect(htmlOf(given({ notes: "A secret heir" }, { ...FIXER, name: "Spy", age: 30 }))).toBe(htmlOf(given()));
  expect(() => htmlOf(given(), "Fixer")).toThrow("Fixer is an NPC");
});

test("it has no script, and a name stays text", () => {
  expect(htmlOf(given({ name: "<script>&", skills: { "</td><img src=x>": 1 } }))).not.toMatch(/<script|<img/);
});

test("it fits a link that a QR code holds, and a link that was cut short gives nothing", () => {
  const page = takeHomeOf(given({ name: "Ōkami Ивановна" }), "chr-2");
  const fragment = packPage(page);
  expect(fragment).toMatch(/^[\w-]{1,2000}$/);
  expect(unpackPage(fragment)).toEqual(page);
  expect(unpackPage(fragment.slice(0, -20))).toBeUndefined();
});
