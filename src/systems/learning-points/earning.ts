import { refuse } from "../../campaign/basics/refusal.js";
import { because } from "../../campaign/basics/wording.js";
import { defineCharacterCommand, type Terms } from "../../campaign/contract/commands.js";
import * as field from "../../campaign/contract/fields.js";
import { asked } from "../../campaign/contract/forms.js";
import { defineHook, type Suggestion, type Task, type Turn } from "../../campaign/contract/turn.js";
import { pointsChange, REASON, TRAIT } from "../../campaign/contract/usual-fields.js";
import type { Character, State, Trait } from "../../campaign/state/state.js";
import { mustNotOverdraw } from "../../campaign/state/tallies.js";
import { attributesHeld, mustBeAttribute } from "../../campaign/traits/attributes.js";
import { enterTrait } from "../../campaign/traits/traits.js";
import { sum } from "../../dice/dice.js";
import { pointEarned, pointRedirected, pointsChanged } from "./events.js";
import { pointsIn } from "./record.js";
import { earnsOnEveryThrow, isBoxcars, isEarning } from "./rules.js";

const throwFields = {
  confirmDie: asked(field.face.optional(), {
    label: "Confirming die",
    kind: "die",
    hint: "For a learning point. Empty rolls it if needed.",
    when: { count: 1 },
    rare: true,
  }),
};

/** Explains why high dice earn nothing on a throw to roll under. */
function writeHighDiceUnder(count: number): string {
  return count === 2
    ? "Two sixes earn no LP when rolling under. Two ones would."
    : "High dice earn no LP when rolling under. The lowest would.";
}

/** Returns whether the dice earn a point, and tells the player about any special result. */
function threwBoxcars(
  turn: Turn,
  character: Character,
  { count, under, natural }: Task,
  confirmDie: number | undefined,
): boolean {
  if (!isEarning(turn.state.settings, count, under, natural)) {
    if (under && count > 1 && isBoxcars(count, false, natural))
      turn.say(writeHighDiceUnder(count), character);
    return false;
  }
  if (count > 1) {
    const name = count === 2 && !under && (natural === 12 ? "Boxcars!" : "Snake eyes!");
    turn.say(name || `A natural ${natural} is as good as boxcars!`, character);
    return true;
  }
  const second = sum(
    turn.roll("confirming the learning point", 1, confirmDie === undefined ? undefined : [confirmDie]),
  );
  const confirmed = second === natural;
  turn.say(
    confirmed ? `A second ${second} is as good as boxcars!` : `The confirming die shows ${second}: no LP.`,
    character,
  );
  return confirmed;
}

export const taskThrown = defineHook(
  throwFields,
  (turn, { confirmDie }, character: Character, task: Task) => {
    const trait = task.skill ?? task.attribute;
    if (trait === undefined) {
      if (task.count > 1 && isEarning(turn.state.settings, task.count, task.under, task.natural))
        turn.say("That would earn a learning point, but the throw names no skill or attribute.", character);
      return false;
    }
    if (!earnsOnEveryThrow(turn.state.settings) && !threwBoxcars(turn, character, task, confirmDie))
      return false;
    turn.record(pointEarned, { character: character.id, trait, redirectable: task.skill !== undefined });
    turn.say(`${character.name} earns 1 LP in ${trait}, and has ${pointsIn(character, trait)}.`, character);
    return true;
  },
);

function redirectableSkill(character: Character): Trait | undefined {
  const skill = character.lastThrow?.notes.lp?.skill;
  return skill !== undefined && pointsIn(character, skill) > 0 ? skill : undefined;
}

function redirection(
  { settings }: State,
  character: Character,
  written: string | undefined,
): { from: Trait; to: Trait } {
  const named = written && mustBeAttribute(settings, written);
  return {
    from:
      redirectableSkill(character) ??
      refuse("not-now", `${character.name}'s last throw left no new point to redirect.`),
    to:
      named ??
      character.lastThrow?.attribute ??
      refuse("invalid", "Name the attribute that bore on the throw."),
  };
}

export const redirect = defineCharacterCommand({
  type: "lp.redirect",
  title: "Point redirected",
  access: "player",
  occasion: "follow-up",
  fields: { attribute: field.name.optional() },
  terms({ state }, character, { attribute }): Terms {
    const { from, to } = redirection(state, character, attribute);
    return { title: `Move the new LP from ${from} to ${to}`, trait: to };
  },
  decide(turn, character, { attribute }): void {
    const { from, to } = redirection(turn.state, character, attribute);
    turn.record(pointRedirected, { character: character.id, from, to });
    turn.say(
      `${character.name} moves the new LP from ${from} to ${to}, and has ${pointsIn(character, to)} there.`,
      character,
    );
  },
});

export function suggestRedirects(character: Character): Suggestion[] {
  if (redirectableSkill(character) === undefined) return [];
  const named = character.lastThrow?.attribute;
  return (named ? [named] : attributesHeld(character)).map((attribute) => ({
    type: redirect.type,
    attribute,
  }));
}

export const grant = defineCharacterCommand({
  type: "lp.grant",
  title: "LP granted",
  access: "correction",
  label: "Give or take LP",
  fields: { trait: TRAIT, points: pointsChange("LP"), reason: REASON },
  decide(turn, character, { trait: written, points, reason }): void {
    const trait = enterTrait(turn, written);
    const held = pointsIn(character, trait);
    mustNotOverdraw(character, held, points, `LP in ${trait}`);
    turn.record(pointsChanged, { character: character.id, trait, by: points, cause: "grant" });
    const change = points > 0 ? `gains ${points}` : `loses ${-points}`;
    turn.say(
      `${character.name} ${change} LP in ${trait}, and has ${held + points}.${because(reason)}`,
      character,
    );
  },
});
