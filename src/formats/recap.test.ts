import { expect, test } from "vitest";
import { AYLA, BRANDT, FIXER } from "../../test/support/given.js";
import { historyOf } from "../engine/play.js";
import { RULEBOOK } from "../rules.js";
import { surroundings } from "../surroundings.js";
import { writeRecap } from "./recap.js";

/** The first of the commands makes entry 5. */
function recapAfter(...commands) {
  const start = { type: "campaign.start", name: "Test", date: "001-1105", systems: ["xp", "lp"] };
  const party = [AYLA, BRANDT, FIXER].map((character) => ({ type: "character.add", ...character }));
  return writeRecap(historyOf(RULEBOOK, [start, ...party, ...commands], surroundings())).text;
}
const boxcars = (character, skill) => ({ type: "throw", character, skill, target: 8, dice: [6, 6] });
const grant = (character) => ({ type: "xp.grant", character, amount: 20, reason: "test" });
const attempt = (character, trait, ...dice) => ({ type: "xp.improve", character, trait, dice });
const [START, END, AWARDS] = ["session.start", "session.end", "episode.end"].map((type) => ({ type }));

test("a recap tells the gains first, then the story, then the awards", () => {
  const text = recapAfter(
    ...[grant("Ayla"), grant("Brandt"), START, boxcars("Ayla", "Pilot"), boxcars("Ayla", "Gunnery")],
    { type: "note.add", text: "the bar song", character: "Brandt", award: "Fun", shared: true },
    { type: "note.add", text: "We lost the *cargo*.", shared: true },
    { type: "week.choose", character: "Ayla", activity: "xp.taught", trait: "Medical", mentor: "Brandt" },
    { type: "week.play", dice: { Ayla: [6, 6] } },
    { ...AWARDS, title: "Adrift" },
    attempt("Ayla", "Medical", 6, 5),
    attempt("Brandt", "Engineering", 6, 5),
    attempt("Brandt", "Medical", 1, 2),
    END,
  );
  expect(text).toMatchInlineSnapshot(`
    "**Test: Adrift**
    Session 1 · Episode 1 · 001-1105 to 008-1105

    **New levels**
    - Ayla learns Medical-1 after one lesson from Brandt.
    - Brandt moves up to Engineering-2. Learnt from experience.

    **Along the way**
    - We lost the \\*cargo\\*.
    - The ship spends one week in jump.
    - Boxcars! Practice pays off for Ayla (Pilot, Gunnery).
    - No luck this time for Brandt at Medical.

    **Awards**
    - Fun goes to Brandt (“the bar song”).
    - The evening brings 1 XP for Ayla; 2 XP for Brandt."
  `);
});

test("a recap leaves out what was undone or reversed, even for one PC alone", () => {
  const text = recapAfter(
    ...[START, boxcars("Ayla", "Pilot"), boxcars("Ayla", "Gunnery"), { type: "reverse", entry: 6 }],
    ...[boxcars("Ayla", "Rifle"), { type: "undo" }, { ...AWARDS, awards: { fun: ["Ayla", "Brandt"] } }],
    { type: "reverse", entry: 11, character: "Brandt" },
  );
  expect(text).toMatch(/Gunnery.*Fun goes to Ayla\..*2 XP for Ayla\./s);
  expect(text).not.toMatch(/Pilot|Rifle|Brandt/);
});

test("a recap has nothing of NPCs or private notes, even one that won an award", () => {
  const text = recapAfter(
    ...[START, boxcars("Fixer", "Streetwise"), grant("Fixer"), attempt("Fixer", "Pilot", 6, 6)],
    { type: "note.add", text: "a secret plot" },
    { type: "note.add", text: "a secret reason", character: "Ayla", award: "Fun" },
    AWARDS,
  );
  expect(text).toContain("Fun goes to Ayla.");
  expect(text).not.toMatch(/Fixer|Streetwise|Pilot|secret/);
});

test("an attempt that fate rescued is a gain, and no miss", () => {
  const rescue = { type: "xp.fate.boost", character: "Ayla", dice: [6] };
  const text = recapAfter(grant("Ayla"), START, attempt("Ayla", "Pilot", 2, 3), rescue);
  expect(text).toContain("Ayla reaches Pilot-2");
  expect(text).not.toContain("No luck");
});

const EARLIER = [boxcars("Ayla", "Gunnery"), AWARDS, attempt("Ayla", "Rifle", 6, 6)];
test.each([
  ["with sessions", [START, ...EARLIER, END, START, boxcars("Ayla", "Pilot")]],
  [
    "with the awards after the session",
    [START, END, ...EARLIER, START, boxcars("Ayla", "Pilot"), END, AWARDS],
  ],
  ["without sessions", [...EARLIER, boxcars("Ayla", "Pilot"), AWARDS]],
])("a recap covers only the latest evening, %s", (_, commands) => {
  const text = recapAfter(grant("Ayla"), ...commands);
  expect(text).toContain("Pilot");
  expect(text).not.toMatch(/Gunnery|Rifle/);
});
