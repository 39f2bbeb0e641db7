import fc from "fast-check";
import { runsIn } from "../../src/engine/rulebook.js";
import { RULEBOOK, SYSTEM_IDS } from "../../src/rules.js";
import { STARTERS } from "../../src/systems/own-rule/starters.js";
import { AYLA_IN, BRANDT, FIXER } from "./given.js";

// Random play, for property tests. Few names and traits are used, so that commands often bear on each other.

const some = fc.constantFrom;
const upTo = (max, min = 0) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const character = some("Ayla", "Ayla", "Brandt", "Fixer");

const faces = (count) =>
  maybe(fc.array(some(1, 1, 2, 3, 4, 5, 6, 6, 6), { minLength: count, maxLength: count }));
const reason = fc.constant("test");
const pcs = fc.subarray(["Ayla", "Brandt"]);
const change = fc.oneof(upTo(30, 1), upTo(-1, -3));

const settings = fc.record(
  {
    skillCap: fc.boolean(),
    aging: some(true, true, false),
    "xp.downtime": fc.boolean(),
    "xp.naturalTwoFails": fc.boolean(),
    "xp.keepInspirationOnFailure": fc.boolean(),
    "xp.skillLockDays": some(0, 182),
    "xp.newSkillCost": some(0, 3),
    "xp.restDays": some(0, 30),
    "xp.watchDays": some(0, 30),
    "lp.mentorDays": some(0, 45),
    "own.rule": some(...STARTERS.map(({ rule }) => rule)),
    "lp.carryOver": fc.boolean(),
    "lp.keepOnFailure": fc.boolean(),
    "lp.earnOn": some("boxcars", "every-throw"),
  },
  { requiredKeys: [] },
);

const SKILLS = {
  classic: ["Pilot", "Medical", "Rifle", "Xenology"],
  mongoose2: ["Pilot", "Medic", "Pilot (spacecraft)", "Science (memetics)"],
  cepheus: ["Vehicle", "Medicine", "Grav Vehicle", "Xenology"],
};

/** The fields that the later editions add or change. */
const laterShapes = (skill) => ({
  "character.edit": [
    1,
    {
      character,
      age: maybe(some(33, 65)),
      upp: maybe(some("111A77")),
      status: maybe(some("active", "retired")),
    },
    { character, further: some({ PSI: 4 }, { PSI: null }) },
  ],
  throw: [
    7,
    { character, skill, attribute: maybe(some("DEX", "PSI")), target: upTo(14, 6), dice: faces(2) },
    { character, skill, edge: some("boon", "bane"), target: upTo(14, 6), dice: faces(3) },
  ],
  "aging.throw": [3, { character, order: maybe(some(["END", "STR", "DEX"])), dm: some(0, 3) }],
  "aging.crisis": [2, { character, paid: some(true, true, false) }],
});

const shapes = (skill, trait) => ({
  "settings.change": [1, { settings }],
  "calendar.advance": [5, { days: some(1, 7, 51, 91, 365, 1500) }],
  "session.start": [4, {}],
  "session.end": [1, {}],
  "character.edit": [
    1,
    {
      character,
      reason,
      status: maybe(some("active", "active", "retired")),
      age: maybe(some(33, 65)),
      upp: maybe(some("111A77")),
    },
  ],
  "character.retire": [1, { character }],
  "character.return": [2, { character, years: maybe(some(0, 9)) }],
  throw: [7, { character, skill, attribute: maybe(some("DEX")), target: upTo(14, 6), dice: faces(2) }],
  "course.enrol": [
    3,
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
  "skill.rename": [1, { character, from: skill, to: skill }],
  "aging.throw": [3, { character }],
  "aging.waive": [1, { character }],
  "aging.crisis": [2, { character, dm: some(0, 6) }],
  undo: [2, { entry: maybe(upTo(40, 1)) }],
  "undo.back": [1, { entry: upTo(40, 10) }],
  "xp.episode": [2, { fun: pcs, mvp: pcs }],
  "xp.improve": [
    6,
    { character, trait, inspiration: some(0, 0, 1, 2), weeks: maybe(some(0, 2)), dice: faces(2) },
  ],
  "xp.observe": [3, { character, trait, teaching: fc.boolean(), mentor: maybe(character) }],
  "xp.fate.boost": [5, { character, dice: faces(1) }],
  "xp.fate.roll": [2, { character, dice: faces(1) }],
  "xp.fate.shield": [1, { character, damage: upTo(9), for: maybe(character) }],
  "xp.grant": [4, { character, amount: change, reason }],
  "xp.inspire": [2, { character, trait, points: change, reason }],
  "lp.redirect": [5, { character, attribute: some("DEX") }],
  "lp.review": [4, { character, trait }],
  "lp.pass": [2, { character }],
  "lp.defer": [2, { character }],
  "lp.grade": [3, { character, trait }],
  "lp.mentor": [1, { character, trait: skill, mentor: some("Brandt", "A stranger", null) }],
  "lp.grant": [6, { character, trait, points: change, reason }],
  "xp.lock": [1, { character, trait, until: some("001-1200", null), reason }],
  "book2.begin": [
    4,
    { character, programme: some("fitness", "education"), dice: faces(2) },
    { character, programme: some("weapons"), traits: some(["Rifle", "Foil"]), dice: faces(2) },
    { character, programme: some("skills"), traits: some(["Pilot", "Gunnery"]), dice: faces(2) },
    { character, programme: some("sabbatical"), traits: fc.tuple(skill) },
  ],
  "book2.renew": [3, { character, dice: faces(2) }],
  "book2.stop": [1, { character }],
  "own.earn": [
    4,
    { character, way: some("Study", "Played", "It mattered"), trait: maybe(trait), times: some(1, 9) },
  ],
  "own.buy": [4, { character, trait }],
  "own.grant": [
    3,
    { character, trait: maybe(trait), points: change, way: some(undefined, undefined, "Study") },
  ],
  "own.lock": [1, { character, trait, until: some("001-1200", "100-1105", null) }],
});

function shapesIn(edition) {
  const skill = some(...SKILLS[edition]);
  if (edition === "classic") return shapes(skill, fc.oneof(skill, some("DEX", "EDU")));
  return { ...shapes(skill, fc.oneof(skill, some("DEX", "EDU", "PSI"))), ...laterShapes(skill) };
}

/** Any command whose type passes a test. */
export const anyCommand = (isWanted = () => true, edition = "classic") =>
  fc.oneof(
    ...Object.entries(shapesIn(edition))
      .filter(([type]) => isWanted(type))
      .map(([type, [weight, ...shapes]]) => ({
        weight,
        arbitrary: fc.oneof(...shapes.map((fields) => fc.record({ type: fc.constant(type), ...fields }))),
      })),
  );

/** The party's arrival, and then some play. */
export const playOf = (command, edition = "classic") =>
  fc
    .array(command, { minLength: 20, maxLength: 70, size: "max" })
    .map((commands) => [
      ...[AYLA_IN[edition], BRANDT, FIXER].map((who) => ({ type: "character.add", ...who })),
      ...commands,
    ]);

export const anyPlay = playOf(anyCommand());

export const SETUP = { name: "Test", date: "001-1105", systems: [...SYSTEM_IDS], settings: { aging: true } };

/** The ids of the systems that can run in an edition. */
export const systemsIn = (edition) =>
  RULEBOOK.systems.filter((system) => runsIn(system, { id: edition })).map(({ id }) => id);

/** Checks a property on campaigns from their start. Classic gets `runs` of them, and each later edition a few. */
export function forAllCampaigns(check, runs = 40) {
  for (const { id: edition } of RULEBOOK.editions) {
    const start = { type: "campaign.start", ...SETUP, edition, systems: systemsIn(edition) };
    const campaigns = playOf(anyCommand(undefined, edition), edition).map((commands) => [start, ...commands]);
    forAll(campaigns, check, edition === "classic" ? runs : Math.ceil(runs / 6));
  }
}

/** Checks a property on the same cases every time. */
export function forAll(arbitrary, check, numRuns = 40) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 1105, numRuns },
  );
}
