import { expect, test } from "vitest";
import { agingThrown } from "../campaign/aging/aging.js";
import { SkillList } from "../campaign/basics/skills.js";
import { defineCharacterCommand } from "../campaign/contract/commands.js";
import * as field from "../campaign/contract/fields.js";
import { seededDice } from "../dice/dice.js";
import { classic } from "../editions/classic/index.js";
import { RULEBOOK } from "../rules.js";
import { audit } from "./audit.js";
import { createRulebook } from "./create-rulebook.js";
import { quote } from "./offers.js";
import { historyOf, play } from "./play.js";

const invented = {
  ...classic,
  id: "invented",
  name: "Invented",
  skills: new SkillList([{ name: "Healing", aliases: ["Medic"] }]),
  aimForScore: () => ({ target: 8, under: false }),
  defaults: { "lp.divisors": { Healing: 3 } },
  commands: [
    defineCharacterCommand({
      type: "aging.throw",
      title: "Aging",
      access: "referee",
      fields: { gently: field.flag },
      decide: (turn, { id }) => turn.record(agingThrown, { character: id, failing: [] }),
    }),
  ],
};
const rulebook = createRulebook({ editions: [classic, invented], systems: RULEBOOK.systems });
const world = { dice: seededDice(1), now: () => new Date(0) };

function start(edition, systems = ["lp"]) {
  const setup = { type: "campaign.start", name: "Test", date: "001-1105", edition, systems };
  return historyOf(
    rulebook,
    [setup, { type: "character.add", name: "Ayla", upp: "577777", skills: { Medic: 1 } }],
    world,
  );
}

test.each([
  [undefined, "Medical", { target: 5, under: true }],
  ["invented", "Healing", { target: 8, under: false }],
])("the edition %s gives a reopened campaign its skills, defaults and task throw", (edition, skill, aim) => {
  const history = audit(rulebook, JSON.parse(JSON.stringify(start(edition).entries)), "test");
  expect([...history.state.characters.get("chr-2").skills.keys()]).toEqual([skill]);
  expect(history.state.settings["lp.divisors"]).toEqual({ [skill]: 3 });
  expect(quote(history, { type: "throw", character: "Ayla", attribute: "STR" }).throw).toMatchObject(aim);
});

test("editions give one command different fields", () => {
  const command = { type: "aging.throw", character: "Ayla", gently: true };
  expect(play(start("invented"), command, world).ok).toBe(true);
  expect(play(start("classic"), command, world)).toMatchObject({ ok: false, code: "invalid" });
});

test("a system is refused in an edition that it is not for", () => {
  expect(() => start("invented", ["book2"])).toThrow("cannot be run in Invented");
});
