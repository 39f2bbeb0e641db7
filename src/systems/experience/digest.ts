import { listed } from "../../campaign/basics/wording.js";
import type { Settings } from "../../campaign/state/extensions.js";
import { writeThrow } from "../../dice/throw.js";
import { attemptOn, FATE_PRICE, observationThrow } from "./rules.js";

export function digest(settings: Settings): string[] {
  const [skill, attribute] = [
    attemptOn(settings, "a skill", undefined, 12),
    attemptOn(settings, "STR", 0, 0),
  ];
  const [factor, perLevel] = [settings["xp.skillCostFactor"], settings["xp.targetPerLevel"]];
  return [
    `Each episode gives ${listed(Object.entries(settings["xp.awards"]).map(([award, pay]) => `${pay} XP for ${award}`)) || "no XP"}. The players vote for the MVP.`,
    `A new skill costs ${skill.cost} XP, and a held one ${factor === 1 ? "the level sought" : `${factor} times the level sought, rounded up`}. Throw 2D for ${skill.target}+${perLevel > 0 ? ` (${perLevel} more for each level above 1)` : ""}, with +1 at EDU 8 and +${skill.eduDm} at EDU 12. On a new skill, a natural 12 saves 1 XP and a failed natural 2 loses 1.`,
    `An attribute costs ${settings["xp.attributeCostFactor"]} times the score sought, rounded up. Throw that score or more on 2D.`,
    `Failure costs no XP, but locks a skill for ${skill.lockDays} days and an attribute for ${attribute.lockDays}.`,
    `Watching a mentor (${writeThrow(observationThrow(true))}) gives 1 inspiration. Each point is +1 on one attempt.`,
    `Once a session, ${FATE_PRICE} XP tempts fate: add 1D to a failed throw, or take 1D off damage.`,
  ];
}
