import { isAttribute } from "../../../campaign/basics/attributes.js";
import type { Day } from "../../../campaign/basics/dates.js";
import type { SkillList } from "../../../campaign/basics/skills.js";
import { counted } from "../../../campaign/basics/wording.js";
import type { Settings } from "../../../campaign/state/extensions.js";
import type { EditionRules, Trait } from "../../../campaign/state/state.js";
import { USUAL_TARGET } from "../../../campaign/throws/task-throws.js";
import { percent } from "../../../dice/chance.js";
import { type AimedThrow, succeedsWith } from "../../../dice/throw.js";
import type { Budget } from "../../../planning/budget.js";
import type { Random } from "../../../planning/forecast/random.js";
import type { Run, Scenario } from "../../../planning/forecast/run.js";
import type { Pace } from "../../../planning/pace.js";
import { unlessNoResult } from "../formula/formula.js";
import { buy, canBuy, earnByThrow, earnOnce, type Learner } from "../learning.js";
import { applyTo, copyOf, type Progress, type ProgressChange, progressOf } from "../record.js";
import { givenWays, isShared, type Rule, type Way } from "../rule.js";
import { tallyFor } from "../rules.js";

// What an episode brings, in a plan and in a forecast.

/** The cost in budget steps of setting up a way or tally, and of using a way once. Formulas cost extra. */
const STEPS = { setUp: 30, way: 10 } as const;

/** Pairs each way that the referee gives with how often the way occurs in an episode. */
export function timesAt(rule: Rule, { weeks, extras }: Pace): [Way, number][] {
  const ways = givenWays(rule);
  return ways.map((way) => {
    const isFirst = ways.find(({ when }) => when === way.when) === way;
    if (way.when === "week") return [way, isFirst ? weeks : 0];
    return [way, way.when === "episode" && isFirst ? 1 : extras];
  });
}

export const hasThrowWays = ({ earn }: Rule): boolean => earn.some(({ when }) => when === "throw");

export function writeEpisode(rule: Rule, pace: Pace): string {
  const often = (times: number): string => (times < 1 ? percent(times) : counted(times, "time"));
  const ways = timesAt(rule, pace).flatMap(([{ name }, times]) =>
    times > 0 ? `${name} (${often(times)})` : [],
  );
  return `Under ${rule.name}, an episode takes ${counted(pace.days, "day")}${ways.length > 0 ? `, and brings ${ways.join(", ")}` : ""}.`;
}

/** A character in one run. */
export class RunLearner implements Learner {
  readonly rule: Rule;
  readonly settings: Settings;
  readonly progress: Progress;
  readonly budget: Budget;
  today: Day;
  readonly #edition: EditionRules;
  readonly #random: Random;
  readonly #times: [Way, number][];
  readonly #throwWays: Way[];

  constructor(
    { state, character, pace, random, budget }: Scenario,
    readonly traits: Run,
  ) {
    [this.rule, this.settings, this.today] = [state.settings["own.rule"], state.settings, state.today];
    [this.progress, this.#random] = [copyOf(progressOf(character)), random];
    this.#times = timesAt(this.rule, pace);
    this.#throwWays = this.rule.earn.filter(({ when }) => when === "throw");
    this.budget = budget;
    this.#edition = state.edition;
    const { tallies, gained, fails, locks } = this.progress;
    budget.spend(
      STEPS.setUp * (this.rule.earn.length + tallies.size + gained.size + fails.size + locks.size),
    );
  }

  get skillList(): SkillList {
    return this.#edition.skills;
  }

  /** The work of checking whether one trait is open, besides any formulas. */
  get stepsAQuestion(): number {
    return this.traits.stepsAQuestion + 3 * (this.rule.barred?.length ?? 0);
  }

  passes(asked: AimedThrow): boolean {
    this.budget.spend(asked.count);
    let natural = 0;
    for (let left = asked.count; left > 0; left--) natural += this.#random.die();
    return succeedsWith(asked, natural);
  }

  apply(change: ProgressChange): void {
    // Each change of points can lead to an automatic purchase, which asks whether the trait is open.
    this.budget.spend(this.stepsAQuestion);
    applyTo(this.progress, change);
  }

  raise(trait: Trait, level: number): void {
    this.traits.set(trait, level);
    this.traits.rises += 1;
  }

  /** Makes `throws` task throws on average, each against the usual target. */
  throwTasks(throws: number, thrownFor: () => Trait | undefined): void {
    if (this.#throwWays.length === 0) return;
    for (let left = this.#random.about(throws); left > 0; left--) {
      this.budget.spend(
        this.#throwWays.length * (STEPS.way + (isShared(this.rule) ? 0 : this.stepsAQuestion)),
      );
      const [natural, trait] = [this.#random.twoDice(), thrownFor()];
      const dm =
        trait === undefined || isAttribute(trait)
          ? 0
          : this.#edition.skillDm(this.settings, this.traits, trait).value;
      for (const way of this.#throwWays)
        earnByThrow(this, way, trait, { natural, effect: natural + dm - USUAL_TARGET });
    }
  }

  /** Earns one episode's points. If each trait has its own tally, `pick` chooses the trait each time. */
  earn(pick: () => Trait | undefined): void {
    this.budget.spend(this.#times.length);
    for (const [way, times] of this.#times)
      for (let left = this.#random.about(times); left > 0; left--) {
        this.budget.spend(STEPS.way);
        const trait = tallyFor(this.rule, pick());
        if (trait !== undefined || isShared(this.rule)) unlessNoResult(() => earnOnce(this, way, trait));
      }
  }

  /** Buys the traits that `pick` returns, until one cannot be bought or an attempt fails. */
  spend(pick: () => Trait | undefined): void {
    this.budget.spend(this.stepsAQuestion);
    let trait = pick();
    while (trait !== undefined && canBuy(this, trait) && buy(this, trait)) trait = pick();
  }
}
