import { expect } from "vitest";
import { seededDice } from "../../src/dice/dice.js";
import { historyOf, play } from "../../src/engine/play.js";
import { snapshotOf } from "../../src/engine/snapshot.js";
import { fileRulesOf } from "../../src/formats/file-rules.js";
import { fitIntoCampaign } from "../../src/formats/fitting.js";
import { importCommand } from "../../src/formats/import-command.js";
import { readCharacterFile } from "../../src/formats/importing.js";
import { RULEBOOK } from "../../src/rules.js";

const world = { dice: seededDice(1), now: () => new Date(0) };

const STUDY = {
  name: "Study periods",
  points: "successes",
  pool: "per-trait",
  earn: [{ name: "Study", when: "week", every: 8, check: { target: 8, dm: "DM(EDU)" } }],
  price: { skill: "sought", attribute: "sought" },
  firstLevel: 0,
  automatic: true,
};

/** Starts a campaign under Study periods. A command is for Ayla unless it says otherwise. */
export function studyingIn(edition, { settings, ayla } = {}, ...commands) {
  const start = { name: "Test", date: "001-1105", edition, systems: ["own"] };
  return historyOf(
    RULEBOOK,
    [
      { type: "campaign.start", ...start, settings: { "own.rule": STUDY, ...settings } },
      ...(ayla ? [{ type: "character.add", name: "Ayla", upp: "787A9C", age: 30, ...ayla }] : []),
      ...commands.map((command) => ({ character: "Ayla", ...command })),
    ],
    world,
  );
}

export const sheetIn = (history) => snapshotOf(history, "referee").characters[0];

/** Imports a text, which updates any namesake, and returns the first sheet with its flags. */
export async function importInto(history, text, file = "party") {
  const rules = fileRulesOf(history.state);
  const reading = await readCharacterFile(new TextEncoder().encode(text), file, { rules });
  const { cards } = fitIntoCampaign(history.state, reading, true);
  const updating = { sheets: snapshotOf(history, "referee").characters, skills: rules.edition.skills };
  expect(play(history, importCommand(cards, rules.tallies, file, updating), world)).toMatchObject({
    ok: true,
  });
  return { ...sheetIn(history), flags: cards[0].flags };
}

export const progressOf = ({ marks }) => marks.map(({ trait, text }) => `${trait}: ${text}`).sort();
