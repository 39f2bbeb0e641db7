import { expect } from "vitest";
import { startCampaign } from "../../src/index.js";

export const AYLA = {
  name: "Ayla",
  upp: "787A9C",
  age: 30,
  birthday: 143,
  skills: { Pilot: 1, Gunnery: 2, Rifle: 0 },
};
export const BRANDT = {
  name: "Brandt",
  upp: "9A8675",
  age: 41,
  birthday: 52,
  skills: { Medical: 2, Engineering: 1 },
};
/** Ayla's skills in each edition. In the later ones she has a speciality, a group above level 0, and PSI. */
export const AYLA_IN = {
  classic: AYLA,
  mongoose2: { ...AYLA, further: { PSI: 9 }, skills: { "Pilot (small craft)": 1, Gunner: 2, Telepathy: 0 } },
  cepheus: { ...AYLA, further: { PSI: 9 }, skills: { "Rotor Aircraft": 1, Gunnery: 2, "Slug Rifle": 0 } },
};
export const FIXER = { name: "Fixer", upp: "555555", npc: true, skills: { Streetwise: 3 } };

/** Dice that a test has not scripted would make it a matter of luck. */
function scriptedDice(faces) {
  const left = [...faces];
  return () => left.shift() ?? expect.unreachable("a die was rolled that the test did not script");
}

/** A campaign on 001-1105 with Ayla, Brandt and an NPC. A command is for Ayla unless it says otherwise. */
export function given({
  edition,
  systems = ["xp", "lp"],
  settings = {},
  party = [AYLA, BRANDT, FIXER],
  rolls = [],
} = {}) {
  const campaign = startCampaign(
    { name: "Test", date: "001-1105", edition, systems, settings },
    { dice: scriptedDice(rolls) },
  );
  const forNobody =
    /^(undo|campaign\.|settings\.|calendar\.|session\.(start|end)|characters?\.(add|import)|xp\.episode|episode\.|week\.play|reverse)/;
  const table = {
    campaign,
    /** Gives the result, whatever it is. */
    when: (type, fields = {}) =>
      campaign.apply({ type, ...(!forNobody.test(type) && { character: "Ayla" }), ...fields }),
    /** A step that must be accepted. */
    and(type, fields = {}) {
      expect(table.when(type, fields)).toMatchObject({ ok: true });
      return table;
    },
    xp: (amount, character = "Ayla") => table.and("xp.grant", { character, amount, reason: "test" }),
    lp: (trait, points, character = "Ayla") =>
      table.and("lp.grant", { character, trait, points, reason: "test" }),
    inspired: (trait, points) => table.and("xp.inspire", { trait, points, reason: "test" }),
    sheet: (name = "Ayla") => campaign.snapshot().characters.find((character) => character.name === name),
    due: () => campaign.snapshot().due.map(({ character, kind }) => `${character}: ${kind}`),
  };
  for (const character of party) table.and("character.add", character);
  return table;
}

export const refused = (code, message = "") =>
  expect.objectContaining({ ok: false, code, message: expect.stringContaining(message) });
