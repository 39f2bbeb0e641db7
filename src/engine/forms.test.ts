import { describe, expect, test } from "vitest";
import { z } from "zod";
import { START } from "../../test/support/seated.js";
import { characterNamed } from "../campaign/state/party.js";
import { RULEBOOK } from "../rules.js";
import { surroundings } from "../surroundings.js";
import { formOf, menuOf } from "./forms.js";
import { historyOf, play } from "./play.js";

const inspire = { type: "xp.inspire", character: "Ayla", trait: "Pilot", points: 2, reason: "test" };
const { state } = historyOf(RULEBOOK, [...START, inspire], surroundings());
const fieldsOf = (type, given, audience = "referee") =>
  formOf({ rulebook: RULEBOOK, state }, audience, { type, character: "Ayla", ...given }).fields;

describe("a form", () => {
  test("takes its kinds, ranges and defaults from the schema, with the fields that running systems add", () => {
    expect(fieldsOf("course.enrol")).toMatchObject([
      { path: ["trait"], kind: "trait", required: true },
      { path: ["days"], kind: "number", min: 0, max: 36_500, required: true },
      { path: ["cost"], required: false },
      { path: ["title"], kind: "text" },
      { path: ["xp", "inspiration"], kind: "number", required: false },
      { path: ["lp", "points"], stepsFrom: 0, placeholder: "0" },
      { path: ["lp", "graded"], kind: "flag" },
    ]);
  });

  test("follows the character, and spares a player the referee's fields and the NPCs", () => {
    expect(fieldsOf("xp.improve", { trait: "pilot" }, "players")).toMatchObject([
      { path: ["trait"] },
      { path: ["inspiration"], max: 2 },
    ]);
    const mentors = (audience) => fieldsOf("xp.observe", {}, audience)[1].suggestions;
    expect([mentors("players"), mentors("referee")]).toEqual([
      ["Brandt", "Cora"],
      ["Brandt", "Cora", "Fixer"],
    ]);
  });

  test("asks for all that a command on a character's page needs", () => {
    for (const { kind } of [...RULEBOOK.commands.values()].filter(({ kind }) => kind.label)) {
      const known = ["character", ...fieldsOf(kind.type).map(({ path }) => path[0])];
      const needed = Object.keys(kind.fields).filter(
        (name) => !z.safeParse(kind.fields[name], undefined).success,
      );
      expect(known, kind.type).toEqual(expect.arrayContaining(needed));
    }
  });
});

test("a character's menu leaves out what is of no use now", () => {
  const types = menuOf({ rulebook: RULEBOOK, state }, characterNamed(state, "Ayla")).map(({ type }) => type);
  expect(types).toContain("course.enrol");
  expect(types).not.toContain("course.drop");
});

test("a throw's form starts with the skill's usual attribute, and then with the one used last", () => {
  const world = { dice: () => 3, now: () => new Date(0) };
  const start = {
    type: "campaign.start",
    name: "Test",
    date: "001-1105",
    edition: "mongoose2",
    systems: ["xp"],
  };
  const history = historyOf(RULEBOOK, [start, { type: "character.add", name: "Ayla", upp: "777777" }], world);
  const task = (skill) => ({ type: "throw", character: "Ayla", skill });
  const attributeFor = (skill) => formOf(history, "referee", task(skill)).initial.attribute;
  expect(["Medic", "Science (memetics)", "Telepathy"].map(attributeFor)).toEqual(["EDU", "EDU", undefined]);
  play(history, { ...task("Medic"), attribute: "DEX", target: 8 }, world);
  expect(attributeFor("medical")).toBe("DEX");
});
