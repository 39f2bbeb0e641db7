import { z } from "zod";
import type { Throw } from "../../dice/throw.js";
import { ATTRIBUTES, isAttribute } from "../basics/attributes.js";
import { refuse } from "../basics/refusal.js";
import { defineCharacterCommand, type Terms } from "../contract/commands.js";
import * as field from "../contract/fields.js";
import { asked, type FormSubject } from "../contract/forms.js";
import { entryIn } from "../contract/settings.js";
import type { Turn } from "../contract/turn.js";
import { defineCharacterEvent, type FieldsOf, stored } from "../state/events.js";
import type { Settings } from "../state/extensions.js";
import type { Character, State, TaskTerms, Trait } from "../state/state.js";
import { enterTrait, traitNamed } from "../traits/traits.js";
import { makeThrow } from "./last-throw.js";

export function usualPerLevel(settings: Settings, skill: Trait): number {
  return entryIn(settings.skillDms, skill) ?? 1;
}

/** Returns the edition's target if the form is for a throw on an attribute alone. */
function aimOnAttribute({
  state,
  character,
  given: { skill, attribute },
}: FormSubject): TaskTerms | undefined {
  return character && !skill && typeof attribute === "string" && isAttribute(attribute)
    ? state.edition.aimForScore(character.attributes[attribute])
    : undefined;
}

const fields = {
  skill: field.skill.optional(),
  target: asked(field.modifier.optional(), (subject) => {
    const target = aimOnAttribute(subject)?.target;
    return { label: "Target", stepsFrom: target ?? 7, placeholder: `${target ?? "none"}` };
  }),
  dm: asked(field.modifier.default(0), "DM"),
  attribute: asked(field.attribute.optional(), { label: "Attribute that bears on it", rare: true }),
  label: asked(field.name.optional(), { label: "What for", rare: true }),
  count: asked(field.whole(1, 10).default(2), { label: "Dice", rare: true }),
  perLevel: asked(field.whole(0, 100).optional(), ({ state, given }) => {
    const usual = usualPerLevel(state.settings, traitNamed(state, `${given.skill}`));
    return { label: "DM per level", rare: true, stepsFrom: usual, placeholder: `${usual}` };
  }),
  under: asked(field.flag.default(false), (subject) => {
    const rollsUnder = aimOnAttribute(subject)?.under;
    const hint = rollsUnder && subject.given.target === undefined && !subject.given.under;
    return {
      label: "Roll under the target",
      rare: !rollsUnder,
      hint: hint ? "To roll high, give a target too." : undefined,
    };
  }),
  /** Records the dice without a target. Otherwise a throw on an attribute alone gets the edition's usual target. */
  noTarget: field.flag.optional(),
  dice: field.dice.optional(),
};

type TaskCommand = FieldsOf<typeof fields>;

export const taskTermsSchema = z
  .strictObject({
    target: stored.number,
    dm: stored.number,
    attribute: z.enum(ATTRIBUTES),
    perLevel: stored.count,
    count: stored.count,
    under: stored.flag,
  })
  .partial();

export const taskSet = defineCharacterEvent(
  "task.set",
  { trait: stored.text, terms: taskTermsSchema },
  (character, { trait, terms }) => character.lastTasks.set(trait, { ...terms }),
);

/** Remembers the terms of a throw for next time. Terms that have their default values are left out. */
function noteTerms(
  turn: Turn,
  character: Character,
  trait: Trait,
  { target, dm, attribute, perLevel, count, under }: TaskCommand,
): void {
  const terms = {
    target,
    attribute,
    ...(dm !== 0 && { dm }),
    ...(perLevel !== undefined && perLevel !== usualPerLevel(turn.state.settings, trait) && { perLevel }),
    ...(count !== 2 && { count }),
    ...(under && { under }),
  };
  turn.record(taskSet, { character: character.id, trait, terms });
}

function taskThrow(
  { edition, settings }: State,
  character: Character,
  skill: Trait | undefined,
  command: TaskCommand,
): Throw {
  const { attribute, target, noTarget, under, count, dm, perLevel } = command;
  if (noTarget && target !== undefined)
    refuse("invalid", 'A throw cannot have both "target" and "noTarget".');
  const given = dm === 0 ? [] : [{ label: "DM", value: dm }];
  if (skill !== undefined) {
    const { label, value } = edition.skillDm(settings, character, skill, perLevel);
    const fromSkill = value === 0 ? [] : [{ label, value: under ? -value : value }];
    return { count, target, under, dms: [...fromSkill, ...given] };
  }
  if (target !== undefined) return { count, target, under, dms: given };
  if (attribute === undefined) refuse("invalid", "A throw needs a target, a skill or an attribute.");
  if (noTarget) return { count, under, dms: given };
  return { count, ...edition.aimForScore(character.attributes[attribute]), dms: given };
}

function purposeOf(skill: Trait | undefined, { label, attribute }: TaskCommand): string {
  const trait = skill ?? attribute;
  if (label === undefined) return trait ?? "a task";
  return trait === undefined ? `"${label}"` : `${trait}, "${label}"`;
}

export const USUAL_TARGET = 8;

/**
 * Returns the terms to suggest for the next throw on a trait. They are the last throw's terms without its DM and
 * attribute, and without a roll-under target, since the score may have changed.
 */
export function usualTerms(last: TaskTerms | undefined, rollsUnder = false): TaskTerms {
  const { dm: _dm, attribute: _attribute, target, ...usual } = last ?? {};
  if (rollsUnder && (target === undefined || usual.under)) return { ...usual, under: true };
  return { ...usual, target: target ?? USUAL_TARGET };
}

export const throwTask = defineCharacterCommand({
  type: "throw",
  title: "Task throw",
  access: "player",
  label: "Throw with no skill",
  fields,
  initial(subject): TaskTerms {
    const { skill, attribute } = subject.given;
    return usualTerms(
      subject.character?.lastTasks.get(`${skill ?? attribute}`),
      aimOnAttribute(subject)?.under,
    );
  },
  terms({ state }, character, command): Terms {
    const skill = command.skill && traitNamed(state, command.skill);
    return {
      title: `Throw for ${purposeOf(skill, command)}`,
      trait: skill ?? command.attribute,
      throw: taskThrow(state, character, skill, command),
    };
  },
  decide(turn, character, command): void {
    const skill = command.skill && enterTrait(turn, command.skill);
    const { attribute, dice } = command;
    const toThrow = taskThrow(turn.state, character, skill, command);
    const purpose = purposeOf(skill, command);
    const details = { kind: "task", purpose, skill, attribute, dice };
    const { natural, success, working } = makeThrow(turn, character, toThrow, details);
    const trait = skill ?? attribute;
    if (trait && success !== undefined) noteTerms(turn, character, trait, command);
    const verdict = success ? "succeeds at" : "fails at";
    turn.say(
      `${character.name} ${success === undefined ? "throws for" : verdict} ${purpose} (${working}).`,
      character,
    );

    const task = { skill, attribute, count: toThrow.count, under: toThrow.under, natural };
    const earnings = turn.systems.map(({ hooks }) => hooks?.throw?.run(turn, command, character, task));
    if (!earnings.includes(true)) turn.earnedNothing();
  },
});
