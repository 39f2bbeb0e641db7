import { ATTRIBUTES, isAttribute } from "../../../campaign/basics/attributes.js";
import type { Trait } from "../../../campaign/state/state.js";
import type { Strategy } from "../../../planning/forecast/strategies.js";
import { unlessNoResult } from "../formula/formula.js";
import * as rules from "../rules.js";
import { traitsSingledOut } from "../traits-named.js";
import type { RunLearner } from "./episodes.js";

const STEPS_A_RANK = 20;

/** The trait with the lowest rank is picked. Returns undefined if points cannot buy the trait today. */
function rankOf(situation: rules.Situation, strategy: Strategy, trait: Trait): number | undefined {
  return unlessNoResult(() => {
    if (rules.whyClosed(situation, trait) ?? rules.whyHopeless(situation, trait)) return undefined;
    const sought = rules.soughtIn(situation, trait);
    if (strategy === "attributes") return sought;
    // Level 0 adds no skill level, so its price counts double.
    return strategy === "specialist" ? -sought : rules.priceOf(situation, trait) * (sought === 0 ? 2 : 1);
  });
}

/**
 * The cost of one pick in budget steps, not counting formulas. A pick ranks every trait that the character
 * has or the rule names.
 */
export function stepsToPick({ rule, skillList, traits, progress, stepsAQuestion }: RunLearner): number {
  const known = traits.skills.size + progress.tallies.size + progress.fails.size;
  return (
    (ATTRIBUTES.length + known + traitsSingledOut(rule, skillList).length) * (STEPS_A_RANK + stepsAQuestion)
  );
}

/** The trait that a strategy works toward. */
export function pickFor(situation: rules.Situation, strategy: Strategy): Trait | undefined {
  const { rule, skillList, traits, progress } = situation;
  const particular = new Set([
    ...traits.skills.keys(),
    ...progress.tallies.keys(),
    ...progress.fails.keys(),
    ...traitsSingledOut(rule, skillList),
  ]);
  // The rule treats all other skills alike, so one skill can represent them all.
  const another = skillList.names.find(
    (skill) =>
      !particular.has(skill) &&
      !rules.whyIneligible(rule, skillList, skill) &&
      !situation.settings.closedTraits.includes(skill),
  );
  const skills = [...particular, ...(another ? [another] : [])].filter((trait) => !isAttribute(trait));
  let [best, lowest]: [Trait | undefined, number] = [undefined, Infinity];
  for (const trait of strategy === "attributes" ? ATTRIBUTES : skills) {
    const rank = rankOf(situation, strategy, trait) ?? Infinity;
    if (rank < lowest) [best, lowest] = [trait, rank];
  }
  return best;
}
