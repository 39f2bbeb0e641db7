import type { Trait } from "../../../campaign/state/state.js";
import { attributesHeld, isAttributeIn } from "../../../campaign/traits/attributes.js";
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
export function stepsToPick({ rule, edition, traits, progress, stepsAQuestion }: RunLearner): number {
  const known = traits.skills.size + progress.tallies.size + progress.fails.size;
  const ranked = attributesHeld(traits).length + known + traitsSingledOut(rule, edition.skills).length;
  const searched = edition.skills.hasGroups ? edition.skills.names.length * traits.skills.size : 0;
  return ranked * (STEPS_A_RANK + stepsAQuestion) + searched;
}

/** The trait that a strategy works toward. */
export function pickFor(situation: rules.Situation, strategy: Strategy): Trait | undefined {
  const { rule, settings, traits, progress } = situation;
  const skillList = situation.edition.skills;
  const particular = new Set([
    ...traits.skills.keys(),
    ...progress.tallies.keys(),
    ...progress.fails.keys(),
    ...traitsSingledOut(rule, skillList),
  ]);
  const isOther = (skill: Trait): boolean =>
    !particular.has(skill) &&
    !skillList.isGroup(skill) &&
    !rules.whyIneligible(rule, situation, skill) &&
    !settings.closedTraits.includes(skill);
  // The rule treats all other skills alike, so one can represent those held at an implied level 0, and one the rest.
  const others = (skillList.hasGroups ? [true, false] : [false]).flatMap(
    (isImplied) =>
      skillList.names.find(
        (skill) => skillList.isImplied(skill, traits.skills.keys()) === isImplied && isOther(skill),
      ) ?? [],
  );
  const skills = [...particular, ...others].filter((trait) => !isAttributeIn(settings, trait));
  let [best, lowest]: [Trait | undefined, number] = [undefined, Infinity];
  for (const trait of strategy === "attributes" ? attributesHeld(traits) : skills) {
    const rank = rankOf(situation, strategy, trait) ?? Infinity;
    if (rank < lowest) [best, lowest] = [trait, rank];
  }
  return best;
}
