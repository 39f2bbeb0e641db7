import { expect, test } from "vitest";
import { AYLA, BRANDT, FIXER } from "../../test/support/given.js";
import { historyOf } from "../engine/play.js";
import { RULEBOOK } from "../rules.js";
import { surroundings } from "../surroundings.js";
import { viewLessons } from "./lessons.js";

const CORA = { name: "Cora", upp: "777777", skills: { Medical: 1, Pilot: 1, Admin: 3, Gunnery: 0 } };

function campaignWith(start, party, ...commands) {
  const opening = { type: "campaign.start", name: "Test", date: "001-1105", systems: ["xp", "lp"], ...start };
  const adding = party.map((character) => ({ type: "character.add", ...character }));
  return historyOf(RULEBOOK, [opening, ...adding, ...commands], surroundings());
}
const aboard = (...commands) => campaignWith({}, [AYLA, BRANDT, CORA, FIXER], ...commands);
const labels = (history, audience, trait) =>
  viewLessons(history, audience, "Ayla", trait).lessons.map(({ label }) => label);
const goal = (trait, level) => ({ type: "goal.set", character: "Ayla", trait, level });

test("the goal comes first, then traits with points, then what the best teachers know", () => {
  const points = { type: "lp.grant", character: "Ayla", trait: "Pilot", points: 2, reason: "test" };
  expect(labels(aboard(points, goal("Engineering", 1)), "players")).toEqual([
    "Engineering, from Brandt (1)",
    "Pilot, from Cora (1)",
    "Administration, from Cora (3)",
    "Medical, from Brandt (2)",
  ]);
});

test("only mentors who qualify are listed, with the likelier way to learn from them", () => {
  const { lessons } = viewLessons(aboard(), "players", "Ayla", "medical");
  expect(lessons.map(({ label, command }) => [label, command.activity])).toEqual([
    ["Medical, from Brandt (2)", "xp.taught"],
    ["Medical, from Cora (1)", "xp.taught"],
  ]);
  expect(labels(aboard(), "players", "Gunnery")).toEqual([]);
  const strict = { type: "settings.change", settings: { "xp.strictMentors": true } };
  expect(labels(aboard(strict), "players", "Pilot")).toEqual([]);
});

test("an NPC is offered only if the referee asks about a trait, and never shown to a player", () => {
  const choice = { type: "week.choose", character: "Ayla", activity: "xp.taught", trait: "Streetwise" };
  const history = aboard(goal("Streetwise", 1), { ...choice, mentor: "Fixer" });
  expect(labels(history, "referee").join()).not.toContain("Fixer");
  expect(labels(history, "referee", "Streetwise")).toEqual(["Streetwise, from Fixer (3)"]);
  expect(viewLessons(history, "players", "Ayla").chosen).toBe("Is taught Streetwise");
  expect(JSON.stringify(viewLessons(history, "players", "Ayla", "Streetwise"))).not.toMatch(/Fixer|chr-5/);
});

test("study under an own rule asks for the speciality of a group", () => {
  const earn = [{ name: "Study", when: "week" }];
  const rule = { name: "Weeks", points: "weeks", pool: "per-trait", earn, price: { skill: 8 } };
  const start = { edition: "mongoose2", systems: ["own"], settings: { "own.rule": rule } };
  const history = campaignWith(start, [{ name: "Ayla", upp: "777777", skills: { Medic: 1, Pilot: 0 } }]);
  expect(viewLessons(history, "players", "Ayla").lessons).toMatchObject([
    { label: "Study Medic", specialities: undefined },
    { label: "Study Pilot", specialities: expect.arrayContaining(["Pilot (small craft)"]) },
  ]);
});
