import { refuse } from "../campaign/basics/refusal.js";
import { because } from "../campaign/basics/wording.js";
import { characterEdited } from "../campaign/characters/character-edits.js";
import { type CommandKind, defineCharacterCommand } from "../campaign/contract/commands.js";
import * as field from "../campaign/contract/fields.js";
import { asked } from "../campaign/contract/forms.js";
import type { Renaming, System } from "../campaign/contract/system.js";
import { REASON } from "../campaign/contract/usual-fields.js";
import { skillRenamed } from "../campaign/state/life.js";
import type { Character, Trait } from "../campaign/state/state.js";
import { taskSet } from "../campaign/throws/task-throws.js";
import { mustBeSkill } from "../campaign/traits/attributes.js";
import { spellTrait, traitNamed } from "../campaign/traits/traits.js";

function mustBeIdle(renamings: readonly Renaming[], character: Character, skill: Trait): void {
  const [business] = [
    character.training.has(skill) && "training",
    character.courses.has(skill) && "a course",
    ...renamings.map(({ busyWith }) => busyWith?.(character, skill)),
  ].filter(Boolean);
  if (business)
    refuse("not-now", `${character.name}'s ${skill} is part of ${business}. Rename it once that is over.`);
}

const fields = {
  from: asked(field.skill, ({ character }) => ({
    label: "Skill",
    kind: "skill",
    suggestions: character && [...character.skills.keys()],
  })),
  to: asked(field.skill, { label: "New name", kind: "skill" }),
  reason: REASON,
};

/** Every system takes part in a renaming, even one that is switched off. */
export function defineRenaming(
  systems: readonly System[],
): CommandKind<"skill.rename", { character: typeof field.name } & typeof fields> {
  const renamings = systems.flatMap(({ renaming }) => renaming ?? []);
  return defineCharacterCommand({
    type: "skill.rename",
    title: "Skill renamed",
    access: "correction",
    label: "Rename a skill",
    fields,
    decide(turn, character, command): void {
      const { id, name, skills, lastTasks } = character;
      for (const end of ["from", "to"] as const) mustBeSkill(turn.state.settings, command[end], [end]);
      const [from, to] = [traitNamed(turn.state, command.from), spellTrait(turn, command.to)];
      if (from === to) refuse("invalid", `"${command.from}" and "${command.to}" are the same skill.`);
      if (!skills.has(from) && !renamings.some(({ holds }) => holds?.(turn.state, character, from)))
        refuse("not-now", `${name} has nothing under ${from}.`);
      for (const skill of [from, to]) mustBeIdle(renamings, character, skill);

      const [level, terms] = [skills.get(from), lastTasks.get(from)];
      const moved: [Trait, number | null][] =
        level === undefined
          ? []
          : [
              [from, null],
              [to, Math.max(level, skills.get(to) ?? 0)],
            ];
      turn.record(characterEdited, {
        character: id,
        details: {},
        skills: moved,
        reason: command.reason ?? "",
      });
      turn.record(skillRenamed, { character: id, from, to });
      if (terms && !lastTasks.has(to)) turn.record(taskSet, { character: id, trait: to, terms });
      for (const { move } of renamings) move?.(turn, character, from, to);
      turn.say(`All that ${name} has under ${from} is now under ${to}.${because(command.reason)}`, character);
    },
  });
}
