import fc from "fast-check";
import { AYLA, BRANDT, FIXER } from "./given.js";

// Random play, for property tests. Few names and traits are used, so that commands often bear on each other.

const some = fc.constantFrom;
const upTo = (max, min = 0) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const character = some("Ayla", "Ayla", "Brandt", "Fixer");
const skill = some("Pilot", "Medical", "Rifle", "Xenology");
const trait = fc.oneof(skill, some("DEX", "EDU"));
const faces = (count) =>
  maybe(fc.array(some(1, 1, 2, 3, 4, 5, 6, 6, 6), { minLength: count, maxLength: count }));
const reason = fc.constant("test");
const pcs = fc.subarray(["Ayla", "Brandt"]);
const change = fc.oneof(upTo(30, 1), upTo(-1, -3));

const settings = fc.record(
  {
    skillCap: fc.boolean(),
    "xp.downtime": fc.boolean(),
    "xp.naturalTwoFails": fc.boolean(),
    "xp.keepInspirationOnFailure": fc.boolean(),
    "xp.skillLockDays": some(0, 182),
    "xp.newSkillCost": some(0, 3),
    "lp.carryOver": fc.boolean(),
    "lp.keepOnFailure": fc.boolean(),
    "lp.earnOn": some("boxcars", "every-throw"),
  },
  { requiredKeys: [] },
);

const SHAPES = {
  "settings.change": [1, { settings }],
  "calendar.advance": [5, { days: some(1, 7, 51, 91, 365, 1500) }],
  "session.start": [4, {}],
  "session.end": [1, {}],
  "character.edit": [
    1,
    { character, reason, status: maybe(some("active", "active", "retired")), age: maybe(some(33, 65)) },
  ],
  throw: [5, { character, skill, attribute: maybe(some("DEX")), target: upTo(14, 6), dice: faces(2) }],
  "course.enrol": [
    2,
    {
      character,
      trait,
      days: some(0, 30),
      xp: maybe(fc.constant({ inspiration: 2 })),
      lp: maybe(fc.constant({ points: 3, graded: true })),
    },
  ],
  "course.drop": [1, { character, trait }],
  "training.cancel": [1, { character, trait, reason }],
  undo: [2, { entry: maybe(upTo(40, 1)) }],
  "undo.back": [1, { entry: upTo(40, 10) }],
  "xp.episode": [2, { fun: pcs, mvp: pcs }],
  "xp.improve": [
    6,
    { character, trait, inspiration: some(0, 0, 1, 2), weeks: maybe(some(0, 2)), dice: faces(2) },
  ],
  "xp.observe": [3, { character, trait, teaching: fc.boolean(), mentor: maybe(character) }],
  "xp.fate.boost": [5, { character, dice: faces(1) }],
  "xp.fate.shield": [1, { character, damage: upTo(9), for: maybe(character) }],
  "xp.grant": [4, { character, amount: change, reason }],
  "xp.inspire": [2, { character, trait, points: change, reason }],
  "lp.redirect": [2, { character, attribute: some("DEX") }],
  "lp.review": [4, { character, trait }],
  "lp.pass": [2, { character }],
  "lp.defer": [2, { character }],
  "lp.grade": [3, { character, trait }],
  "lp.mentor": [1, { character, trait: skill, mentor: some("Brandt", "A stranger", null) }],
  "lp.grant": [4, { character, trait, points: change, reason }],
};

const anyCommand = fc.oneof(
  ...Object.entries(SHAPES).map(([type, [weight, fields]]) => ({
    weight,
    arbitrary: fc.record({ type: fc.constant(type), ...fields }),
  })),
);

/** The party's arrival, and then some play. */
export const anyPlay = fc
  .array(anyCommand, { minLength: 20, maxLength: 70, size: "max" })
  .map((commands) => [
    ...[AYLA, BRANDT, FIXER].map((who) => ({ type: "character.add", ...who })),
    ...commands,
  ]);

export const SETUP = { name: "Test", date: "001-1105", systems: ["xp", "lp"] };

/** Checks a property on the same cases every time. */
export function forAll(arbitrary, check, numRuns = 40) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1105, numRuns },
  );
}
