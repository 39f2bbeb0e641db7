import type { Trait } from "../../campaign/state/state.js";
import type { Traits } from "../../campaign/traits/traits.js";
import { sum } from "../../dice/dice.js";
import type { Budget } from "../budget.js";
import type { Random } from "./random.js";

/** Picks the skill for a simulated task throw at random, weighted by the levels of the skills held. */
export function skillThrown({ skills }: Traits, random: Random, budget?: Budget): Trait | undefined {
  budget?.spend(5 + 2 * skills.size);
  const levels = sum(skills.values());
  let drawn = random.share() * (levels || skills.size);
  for (const [skill, level] of skills) {
    drawn -= levels === 0 ? 1 : level;
    if (drawn < 0) return skill;
  }
  return undefined;
}
