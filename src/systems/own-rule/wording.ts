import { figure, singular } from "../../campaign/basics/wording.js";
import type { Trait } from "../../campaign/state/state.js";
import type { Rule } from "./rule.js";

export const unitFor = ({ points }: Pick<Rule, "points">, amount: number): string =>
  amount === 1 ? singular(points) : points;

/** "3 weeks", or "1 week in Pilot". */
export function writePoints(rule: Pick<Rule, "points">, amount: number, trait?: Trait): string {
  return `${figure(amount)} ${unitFor(rule, amount)}${inTrait(trait)}`;
}

export const inTrait = (trait: Trait | undefined): string => (trait === undefined ? "" : ` in ${trait}`);

export const LOCK_LABEL = "no attempt until";

/** The label is shown after a number, as in "3 × Study". */
export const countLabel = (way: string): string => `× ${way}`;
