import { ageToThrowFor, endAgingThrow, endCrisis, mustBeInCrisis } from "../../campaign/aging/aging.js";
import type { Attribute } from "../../campaign/basics/attributes.js";
import { listed } from "../../campaign/basics/wording.js";
import { defineCharacterCommand, type Terms } from "../../campaign/contract/commands.js";
import * as field from "../../campaign/contract/fields.js";
import { asked } from "../../campaign/contract/forms.js";
import { makeThrow } from "../../campaign/throws/last-throw.js";
import { shiftTrait } from "../../campaign/traits/traits.js";
import { percent } from "../../dice/chance.js";
import { sum } from "../../dice/dice.js";
import { chanceOfThrow, meets, twoDice, writeTarget, writeWorking } from "../../dice/throw.js";
import { crisisThrow, savesAt } from "./aging-table.js";

export const throwForAging = defineCharacterCommand({
  type: "aging.throw",
  title: "Aging",
  access: "referee",
  occasion: "decision",
  fields: { dice: field.dice.optional() },
  terms(_, character): Terms {
    const age = ageToThrowFor(character);
    const saves = savesAt(age);
    const risks = saves.map(({ attribute, target, loss }) => {
      const { ways, outOf } = chanceOfThrow(twoDice(target));
      return `${percent(1 - ways / outOf)} that ${attribute} loses ${loss}`;
    });
    return {
      title: `Throw for aging at ${age}`,
      throw: {
        count: 2 * saves.length,
        under: false,
        dms: [],
        pairs: saves.map(({ attribute, target }) => `${attribute} ${writeTarget(target, false)}`),
      },
      stakes: `The chance is ${listed(risks)}. A score left at 0 brings a crisis.`,
    };
  },
  decide(turn, character, { dice }): void {
    const age = ageToThrowFor(character);
    const faces = turn.roll("aging", 2 * savesAt(age).length, dice);
    turn.say(`${character.name} throws for aging at ${age}.`, character);
    const failing: Attribute[] = [];
    for (const [place, { attribute, target, loss }] of savesAt(age).entries()) {
      const pair = faces.slice(2 * place, 2 * place + 2);
      const left = meets(sum(pair), target, false)
        ? undefined
        : shiftTrait(turn, character, attribute, -loss);
      const outcome = left === undefined ? "holds" : `falls to ${left}`;
      turn.say(`${attribute} ${outcome} (${writeWorking(pair, twoDice(target))}).`, character);
      if (left === 0) failing.push(attribute);
    }
    endAgingThrow(turn, character, failing);
  },
});

export const crisis = defineCharacterCommand({
  type: "aging.crisis",
  title: "Aging crisis",
  access: "referee",
  occasion: "decision",
  fields: {
    dm: asked(field.modifier.default(0), { label: "DM", hint: "The attendant's Medical." }),
    dice: field.dice.optional(),
  },
  terms: (_, { name }, { dm }) => ({
    title: "Face the aging crisis",
    throw: crisisThrow(dm),
    stakes: `On a failure ${name} dies.`,
  }),
  decide(turn, character, { dm, dice }): void {
    mustBeInCrisis(character);
    const details = { kind: "crisis", purpose: "the aging crisis", dice };
    const { success, working } = makeThrow(turn, character, crisisThrow(dm), details);
    turn.say(
      `${character.name} ${success ? "survives" : "dies of"} the aging crisis (${working}).`,
      character,
    );
    endCrisis(turn, character, success === true);
  },
});
