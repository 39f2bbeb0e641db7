import { attributeNamed, isAttribute } from "../../campaign/basics/attributes.js";
import { type Day, writeDate, writeWait } from "../../campaign/basics/dates.js";
import type { Particulars, RefusalCode } from "../../campaign/basics/refusal.js";
import type { SkillList } from "../../campaign/basics/skills.js";
import type { Settings } from "../../campaign/state/extensions.js";
import type { Trait } from "../../campaign/state/state.js";
import { levelOf, type Traits, whyNotRaise } from "../../campaign/traits/traits.js";
import { sum } from "../../dice/dice.js";
import { type AimedThrow, succeedsWith, writeThrow } from "../../dice/throw.js";
import type { Budget } from "../../planning/budget.js";
import { holds, resultOf } from "./formula/formula.js";
import type { Facts, Name } from "./formula/names.js";
import { memoised } from "./memoised.js";
import { type Account, accountOf, type Progress } from "./record.js";
import { type Formula, isShared, type Rule, type RuleThrow, USUAL_DICE } from "./rule.js";
import { writePoints } from "./wording.js";

// The arithmetic of the table's rule, as pure functions.

/** A character, as the formulas see them. */
export interface Standing {
  readonly rule: Rule;
  readonly skillList: SkillList;
  readonly traits: Traits;
  readonly progress: Progress;
  /** Only plans and forecasts count their work. */
  readonly budget?: Budget;
}

/** The same on some day of a campaign, whose limits count too. */
export interface Situation extends Standing {
  readonly settings: Settings;
  readonly today: Day;
}

/** The dice of a task throw. One with no target has no effect. */
export interface Thrown {
  natural: number;
  effect: number | undefined;
}

/** More than the longest rule can name, so that a forecast never works out a key twice. */
const MOST_TRAITS_NAMED = 20_000;
const keysIn = memoised((skillList: SkillList) =>
  memoised((trait: string): string => attributeNamed(trait) ?? skillList.keyOf(trait), MOST_TRAITS_NAMED),
);

/** The trait whose tally holds the points for this one. None, where they are shared. */
export const tallyFor = (rule: Rule, trait: Trait | undefined): Trait | undefined =>
  isShared(rule) ? undefined : trait;

export function accountFor({ rule, progress }: Standing, trait: Trait | undefined): Readonly<Account> {
  return accountOf(progress, tallyFor(rule, trait));
}

export function soughtIn({ rule, traits }: Standing, trait: Trait): number {
  const level = levelOf(traits, trait);
  return level === undefined ? (rule.firstLevel ?? 1) : level + 1;
}

export function factsOf(standing: Standing, trait: Trait | undefined, thrown?: Thrown): Facts {
  const { traits, progress, budget } = standing;
  function figure(name: Name): number | undefined {
    switch (name) {
      case "sought":
        return trait === undefined ? undefined : soughtIn(standing, trait);
      case "levels":
        budget?.spend(traits.skills.size);
        return sum(traits.skills.values());
      case "points":
        return accountFor(standing, trait).points;
      case "earned":
        return accountFor(standing, trait).points + accountFor(standing, trait).spent;
      case "gained":
      case "fails":
        return trait === undefined ? undefined : (progress[name].get(trait) ?? 0);
      case "natural":
      case "effect":
        return thrown?.[name];
      default:
        return traits.attributes[name];
    }
  }
  const keyOf = keysIn(standing.skillList);
  return { figure, budget, is: (written) => trait !== undefined && keyOf(written) === keyOf(trait) };
}

export function throwOf(
  { target, dm = 0, under = false, dice = USUAL_DICE }: RuleThrow,
  facts: Facts,
  what: string,
): AimedThrow {
  const aim = resultOf(target, facts, `the target of ${what}`);
  const value = resultOf(dm, facts, `the DM of ${what}`);
  return { count: dice, target: aim, under, dms: value === 0 ? [] : [{ label: "DM", value }] };
}

const priceFormula = ({ price }: Rule, trait: Trait): Formula | undefined =>
  isAttribute(trait) ? price.attribute : price.skill;

/** Why a trait can neither earn nor rise under the rule. */
export function whyIneligible(rule: Rule, skillList: SkillList, trait: Trait): string | undefined {
  const keyOf = keysIn(skillList);
  if (priceFormula(rule, trait) === undefined)
    return `${isAttribute(trait) ? "Attributes" : "Skills"} do not rise under ${rule.name}.`;
  return rule.barred?.some((barred) => keyOf(barred) === keyOf(trait))
    ? `${trait} cannot rise under ${rule.name}.`
    : undefined;
}

export const priceBy = (formula: Formula, facts: Facts, what: string): number =>
  Math.max(1, resultOf(formula, facts, what));

export function priceOf(standing: Standing, trait: Trait): number {
  const what = isAttribute(trait) ? "an attribute's price" : "a skill's price";
  return priceBy(priceFormula(standing.rule, trait) ?? 1, factsOf(standing, trait), what);
}

export function isAllowed(standing: Standing, trait: Trait): boolean {
  return holds(standing.rule.allowed ?? 1, factsOf(standing, trait), "what may rise");
}

export interface Attempt {
  throw: AimedThrow;
  /** As far as points are held. */
  loss: number;
  lockDays: number;
}

export function attemptOn(standing: Standing, trait: Trait): Attempt | undefined {
  const [{ attempt }, facts] = [standing.rule, factsOf(standing, trait)];
  if (!attempt) return undefined;
  const asked = throwOf(attempt, facts, "an attempt");
  const loss = Math.max(0, resultOf(attempt.lose ?? 0, facts, "what a failure loses"));
  return {
    throw: asked,
    loss: Math.min(loss, accountFor(standing, trait).points),
    lockDays: attempt.lockDays ?? 0,
  };
}

export interface Obstacle extends Particulars {
  code: RefusalCode;
  message: string;
}

/** Why no number of points would buy the trait today. */
export function whyClosed(situation: Situation, trait: Trait): Obstacle | undefined {
  const { rule, settings, traits, progress, today } = situation;
  const ineligible = whyIneligible(rule, situation.skillList, trait);
  if (ineligible) return { code: "ineligible", message: ineligible };
  const limit = whyNotRaise(settings, traits, trait);
  if (limit) return { code: "limit", message: limit };
  if (!isAllowed(situation, trait))
    return {
      code: "limit",
      message: `${traits.name}'s ${trait} may rise only if ${rule.allowed}, which does not hold.`,
    };
  const opens = progress.locks.get(trait) ?? today;
  if (opens <= today) return undefined;
  const message = `${traits.name} cannot try ${trait} again until ${writeWait(today, opens)}.`;
  return { code: "locked", message, facts: { until: writeDate(opens) } };
}

export function whyHopeless(standing: Standing, trait: Trait): Obstacle | undefined {
  const asked = attemptOn(standing, trait)?.throw;
  if (!asked || succeedsWith(asked, asked.count * (asked.under ? 1 : 6))) return undefined;
  return {
    code: "impossible",
    message: `No dice could pass the throw for ${trait}: ${writeThrow(asked)}.`,
  };
}

function whyUnaffordable(standing: Standing, trait: Trait): Obstacle | undefined {
  const [needed, held] = [priceOf(standing, trait), accountFor(standing, trait).points];
  if (held >= needed) return undefined;
  const message = `${standing.traits.name} needs ${writePoints(standing.rule, needed)} for ${trait}, and has ${held}.`;
  return { code: "insufficient", message, facts: { needed, held } };
}

export function whyNotBuy(situation: Situation, trait: Trait): Obstacle | undefined {
  return whyClosed(situation, trait) ?? whyUnaffordable(situation, trait) ?? whyHopeless(situation, trait);
}
