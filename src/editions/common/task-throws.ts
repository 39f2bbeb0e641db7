import { choiceSetting, entryIn, type ValuesOf } from "../../campaign/contract/settings.js";
import type { Game, Trait, Traits } from "../../campaign/state/state.js";
import { usualPerLevel } from "../../campaign/throws/task-throws.js";
import { levelOf } from "../../campaign/traits/traits.js";
import type { Dm } from "../../dice/throw.js";

export const JACK = "Jack-of-all-Trades";

export const TASK_SETTINGS = {
  jackOfAllTrades: choiceSetting(
    [
      { value: "removes", label: "removes the penalty" },
      { value: "reduces", label: "takes 1 off for each level" },
    ],
    { label: "Jack-of-all-Trades", ruling: "What it does to the DM when unskilled.", isOption: true },
  ),
};

declare module "../../campaign/state/extensions.js" {
  interface Settings extends ValuesOf<typeof TASK_SETTINGS> {}
}

/** Returns the DM that a third of a score gives: -2 for the scores 0 to 2, and 1 more for each three points. */
export function dmByThirds(score: number): number {
  return Math.floor(score / 3) - 2;
}

export function skillDm(game: Game, character: Traits, skill: Trait, perLevel?: number): Dm {
  const { settings } = game;
  const level = levelOf(game, character, skill);
  if (level !== undefined)
    return { label: skill, value: level * (perLevel ?? usualPerLevel(settings, skill)) };
  const penalty = entryIn(settings.unskilledDms, skill) ?? settings.unskilledDm;
  const jack = character.skills.get(JACK) ?? 0;
  const lifted = jack > 0 && settings.jackOfAllTrades === "removes" ? 0 : Math.min(0, penalty + jack);
  return { label: jack > 0 ? `unskilled, with ${JACK}` : "unskilled", value: lifted };
}
