import { isAttribute } from "../../campaign/basics/attributes.js";
import { DAYS_A_WEEK, writeWait } from "../../campaign/basics/dates.js";
import { refuse } from "../../campaign/basics/refusal.js";
import { figure, listed } from "../../campaign/basics/wording.js";
import { defineCharacterCommand, type Terms } from "../../campaign/contract/commands.js";
import * as field from "../../campaign/contract/fields.js";
import type { Turn } from "../../campaign/contract/turn.js";
import type { Character, Trait } from "../../campaign/state/state.js";
import { shiftTrait } from "../../campaign/traits/traits.js";
import { BAR, findsDedication } from "./dedication.js";
import { ended, renewed } from "./events.js";
import { awaitsRenewal, type Pursuit, selfImprovementOf, termEnds } from "./record.js";
import { dedicationThrow, LESSON_PRICE } from "./rules.js";
import { nameOf } from "./wording.js";

function pursuitOf(character: Character): Pursuit {
  return selfImprovementOf(character).pursuit ?? refuse("not-now", `${character.name} follows no programme.`);
}

export function close(turn: Turn, character: Character, { programme, days, perWeek }: Pursuit): void {
  const cost =
    programme === "education" ? Math.floor((days * perWeek) / DAYS_A_WEEK) * LESSON_PRICE : undefined;
  turn.record(ended, { character: character.id, cost });
  if (cost) turn.say(`The lessons have cost Cr${figure(cost)}.`, character);
}

/** The traits that stopping would lower. A skill that the referee has removed from the sheet is left out. */
function atRisk(character: Character, { bonuses }: Pursuit): Trait[] {
  return [...bonuses.keys()].filter((trait) => isAttribute(trait) || character.skills.has(trait));
}

function writeLoss(character: Character, pursuit: Pursuit): string {
  const traits = atRisk(character, pursuit);
  return traits.length > 0 ? `takes back the +1 to ${listed(traits)}` : "takes nothing back";
}

function abandon(turn: Turn, character: Character, pursuit: Pursuit): void {
  const falls = atRisk(character, pursuit).map(
    (trait) => `${trait} to ${shiftTrait(turn, character, trait, -1)}`,
  );
  turn.say(falls.length > 0 ? `That takes ${listed(falls)}.` : "Nothing is taken back.", character);
  close(turn, character, pursuit);
}

export const renew = defineCharacterCommand({
  type: "book2.renew",
  title: "Programme renewal",
  access: "referee",
  occasion: "decision",
  fields: { dice: field.dice.optional() },
  terms(_, character): Terms {
    const pursuit = pursuitOf(character);
    return {
      title: `Renew the ${nameOf(pursuit.programme)}`,
      throw: dedicationThrow(pursuit.programme, character.attributes.INT),
      stakes: `Failure ends it, ${writeLoss(character, pursuit)}, and ${BAR}.`,
    };
  },
  decide(turn, character, { dice }): void {
    const pursuit = pursuitOf(character);
    if (!awaitsRenewal(pursuit))
      refuse(
        "not-now",
        `${character.name}'s ${nameOf(pursuit.programme)} runs until ${writeWait(turn.state.today, termEnds(turn.state, pursuit))}.`,
      );
    if (findsDedication(turn, character, pursuit.programme, "renew", dice))
      turn.record(renewed, { character: character.id });
    else abandon(turn, character, pursuit);
  },
});

export const stop = defineCharacterCommand({
  type: "book2.stop",
  title: "Programme stopped",
  access: "referee",
  occasion: "decision",
  fields: {},
  terms(_, character): Terms {
    const pursuit = pursuitOf(character);
    return {
      title: `Stop the ${nameOf(pursuit.programme)}`,
      stakes: `Stopping ${writeLoss(character, pursuit)}. Another programme can begin at once.`,
    };
  },
  decide(turn, character): void {
    const pursuit = pursuitOf(character);
    turn.say(`${character.name} stops the ${nameOf(pursuit.programme)}.`, character);
    abandon(turn, character, pursuit);
  },
});
