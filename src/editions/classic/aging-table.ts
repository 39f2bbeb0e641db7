import type { Attribute } from "../../campaign/basics/attributes.js";
import type { EditionRules } from "../../campaign/state/state.js";
import { type AimedThrow, meets, succeedsWith, twoDice, writeTarget, writeThrow } from "../../dice/throw.js";
import { FIRST_AGE, isDueAt, YEARS_A_TERM } from "../common/terms.js";

const [MIDDLE_AGE, OLD_AGE] = [50, 66];

/** One row of the aging table. The attribute loses `loss` points unless 2D reaches the target. */
export interface AgingSave {
  attribute: Attribute;
  target: number;
  loss: number;
}

const save = (attribute: Attribute, target: number, loss: number): AgingSave => ({ attribute, target, loss });

const FROM_34 = [save("STR", 8, 1), save("DEX", 7, 1), save("END", 8, 1)];
const FROM_50 = [save("STR", 9, 1), save("DEX", 8, 1), save("END", 9, 1)];
const FROM_66 = [save("STR", 9, 2), save("DEX", 9, 2), save("END", 9, 2), save("INT", 9, 1)];

/** Returns the saving throws for an age, in the order in which they are made. */
export function savesAt(age: number): readonly AgingSave[] {
  if (age >= OLD_AGE) return FROM_66;
  return age >= MIDDLE_AGE ? FROM_50 : FROM_34;
}

export function crisisThrow(medical: number): AimedThrow {
  return twoDice(8, [{ label: "Medical", value: medical }]);
}

export const aging: EditionRules["aging"] = {
  isDueAt,
  crisisChoices: [{}],
  crisisAssumed: "with no medic at a crisis",
  simulateThrow: (age, _, roll) => savesAt(age).filter(({ target }) => !meets(roll(), target, false)),
  simulateCrisis: (roll) => succeedsWith(crisisThrow(0), roll()),
};

/** Writes the saving throws for an age, as in "STR 8+ or -1, DEX 7+ or -1, END 8+ or -1". */
function writeSaves(age: number): string {
  return savesAt(age)
    .map(({ attribute, target, loss }) => `${attribute} ${writeTarget(target, false)} or -${loss}`)
    .join(", ");
}

export function agingDigest(): string[] {
  return [
    `At ${FIRST_AGE} and every ${YEARS_A_TERM} years after, throw 2D for each of: ${writeSaves(FIRST_AGE)}. From ${MIDDLE_AGE}: ${writeSaves(MIDDLE_AGE)}. From ${OLD_AGE}: ${writeSaves(OLD_AGE)}.`,
    `A score at 0 is a crisis: throw ${writeThrow(crisisThrow(0))} with an attendant's Medical, or die.`,
  ];
}
