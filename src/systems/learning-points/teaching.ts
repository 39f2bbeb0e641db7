import { refuse } from "../../campaign/basics/refusal.js";
import { defineCharacterCommand, type Terms } from "../../campaign/contract/commands.js";
import * as field from "../../campaign/contract/fields.js";
import { asked } from "../../campaign/contract/forms.js";
import { defineHook, type Turn } from "../../campaign/contract/turn.js";
import { person, TRAIT } from "../../campaign/contract/usual-fields.js";
import type { Character, Course, Trait } from "../../campaign/state/state.js";
import { makeThrow } from "../../campaign/throws/last-throw.js";
import { mustBeSkill } from "../../campaign/traits/attributes.js";
import { mentorFor } from "../../campaign/traits/mentors.js";
import { enterTrait, traitNamed } from "../../campaign/traits/traits.js";
import { twoDiceUnder } from "../../dice/throw.js";
import { coursePromised, graded, mentorSet, pointsChanged, schooled } from "./events.js";
import { learningOf, pointsIn } from "./record.js";
import { pointsForGrade } from "./rules.js";

const courseFields = {
  lp: field
    .group({
      points: asked(field.whole(0, 1_000).default(0), "LP it gives"),
      graded: asked(field.flag.default(false), {
        label: "Graded",
        hint: "A throw against EDU at the end earns more LP.",
      }),
    })
    .optional(),
};

function pay(turn: Turn, character: Character, trait: Trait, by: number, cause: "course" | "grade"): void {
  if (by === 0) return;
  turn.record(pointsChanged, { character: character.id, trait, by, cause });
  turn.say(`${character.name} earns ${by} LP in ${trait}, and has ${pointsIn(character, trait)}.`, character);
}

export const enrolled = defineHook(courseFields, (turn, { lp }, character: Character, trait: Trait) => {
  if (!lp) return;
  turn.record(coursePromised, { character: character.id, trait, ...lp });
  turn.say(`It is worth ${lp.points} LP${lp.graded ? ", and more for a good grade" : ""}.`, character);
});

export function courseEnded(turn: Turn, character: Character, trait: Trait, { promises }: Course): void {
  turn.record(schooled, { character: character.id, trait, gradeDue: promises.lp?.graded ?? false });
  pay(turn, character, trait, promises.lp?.points ?? 0, "course");
}

export const grade = defineCharacterCommand({
  type: "lp.grade",
  title: "Course grade",
  access: "player",
  occasion: "decision",
  label: "Grade",
  fields: { trait: TRAIT, dice: field.dice.optional() },
  terms({ state }, character, command): Terms {
    const trait = traitNamed(state, command.trait);
    return {
      title: `Throw the grade for ${trait}`,
      trait,
      throw: twoDiceUnder(character.attributes.EDU),
      stakes: "A pass earns 1 LP, and 1 more for each point under EDU. Failure costs nothing.",
    };
  },
  decide(turn, character, command): void {
    const { name, attributes } = character;
    const trait = traitNamed(turn.state, command.trait);
    if (!learningOf(character).ungraded.has(trait))
      refuse("not-now", `${name} has no grade due in ${trait}.`);
    const details = { kind: "grade", purpose: `the grade in ${trait}`, dice: command.dice };
    const { natural, success, working } = makeThrow(turn, character, twoDiceUnder(attributes.EDU), details);
    turn.record(graded, { character: character.id, trait });
    const verdict = success
      ? `passes the ${trait} course`
      : `fails the ${trait} course, and earns no more LP`;
    turn.say(`${name} ${verdict} (${working}).`, character);
    pay(turn, character, trait, pointsForGrade(attributes.EDU, natural), "grade");
  },
});

export const setMentor = defineCharacterCommand({
  type: "lp.mentor",
  title: "Mentorship",
  access: "referee",
  label: "Name a mentor",
  fields: {
    trait: asked(field.skill, ({ character }) => ({
      label: "Skill",
      kind: "skill",
      suggestions: character && [...character.skills.keys()],
    })),
    mentor: person(field.name.nullable(), "Mentor", "Empty ends the mentorship."),
  },
  decide(turn, character, command): void {
    const { id, name } = character;
    mustBeSkill(turn.state.settings, command.trait, ["trait"]);
    const trait = enterTrait(turn, command.trait);
    const former = learningOf(character).mentors.get(trait);
    if (command.mentor === null && former === undefined)
      refuse("not-now", `${name} has no mentor in ${trait}.`);
    const mentor = command.mentor && mentorFor(turn, character, trait, command.mentor);
    turn.record(mentorSet, { character: id, trait, mentor });
    turn.say(
      mentor
        ? `${mentor} becomes ${name}'s mentor in ${trait}.`
        : `${former} is no longer ${name}'s mentor in ${trait}.`,
      character,
    );
  },
});
