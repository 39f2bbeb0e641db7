import type { Character, State, Trait } from "../../campaign/state/state.js";
import { putLevel, type Traits } from "../../campaign/traits/traits.js";
import { percent } from "../../dice/chance.js";
import type { Budget, Sample } from "../budget.js";
import type { PlanForm } from "../outline.js";
import type { Pace } from "../pace.js";

/** A level that a character has yet to reach. */
export interface Goal {
  state: State;
  character: Character;
  trait: Trait;
  /** The level that the trait has, or that its training will give it. */
  from: number | undefined;
  to: number;
  /** The days until that training ends, or 0. */
  trainingDays: number;
  /** In episodes or years. */
  horizon: number;
  pace: Pace;
  /** A planner pays here for its work. One that can estimate it pays in advance, so that a refusal comes at once. */
  budget: Budget;
}

/** The best chance for each horizon from 0 on and what to do now, or why no luck would do and whether more time might. */
export type Solution = ({ chances: number[]; advice: string } | { obstacle: string; wantsTime?: boolean }) & {
  /** Only for chances that were sampled. */
  sample?: Sample;
};

/** How one system reaches goals. */
export interface Planner extends PlanForm {
  /** Ends a sentence that begins with the goal, as in "reach level 3 ...". */
  deadline(goal: Goal): string;
  /** Why this system would never raise the trait of a character who stood so. */
  obstacle(goal: Goal, traits: Traits): string | undefined;
  solve(goal: Goal): Solution;
  assumptions(goal: Goal): string[];
}

/** The level before each rise that the goal takes. */
export function levelsBefore({ from, to }: Goal): (number | undefined)[] {
  return Array.from({ length: to - (from ?? 0) }, (_, step) => (step === 0 ? from : (from ?? 0) + step));
}

/** The character as they would be with the trait at some level, and out of training in it. */
export function standingAt({ character, trait }: Goal, level: number | undefined): Traits {
  const [skills, training] = [new Map(character.skills), new Map(character.training)];
  const traits = { name: character.name, attributes: { ...character.attributes }, skills, training };
  traits.training.delete(trait);
  if (level !== undefined) putLevel(traits, trait, level);
  return traits;
}

type Option = [doing: string, chance: number];

/** "throwing today gives 58%, waiting 89%". */
export function writeChoice([one, oneChance]: Option, [other, otherChance]: Option): string {
  return percent(oneChance) === percent(otherChance)
    ? `it makes little difference, as ${one} and ${other} both give ${percent(oneChance)}`
    : `${one} gives ${percent(oneChance)}, ${other} ${percent(otherChance)}`;
}
