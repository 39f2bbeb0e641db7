import { choiceSetting, entryIn, type ValuesOf } from "../../campaign/contract/settings.js";
import type { Settings } from "../../campaign/state/extensions.js";
import type { Character, Trait } from "../../campaign/state/state.js";
import { usualPerLevel } from "../../campaign/throws/task-throws.js";
import type { Dm } from "../../dice/throw.js";

const JACK = "Jack-of-all-Trades";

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

/** A throw on an attribute alone succeeds if the total is at most the attribute's score. */
export function aimForScore(score: number): { target: number; under: boolean } {
  return { target: score, under: true };
}

export function skillDm(
  settings: Settings,
  { skills }: Pick<Character, "skills">,
  skill: Trait,
  perLevel?: number,
): Dm {
  const level = skills.get(skill);
  if (level !== undefined)
    return { label: skill, value: level * (perLevel ?? usualPerLevel(settings, skill)) };
  const penalty = entryIn(settings.unskilledDms, skill) ?? settings.unskilledDm;
  const jack = skills.get(JACK) ?? 0;
  const lifted = jack > 0 && settings.jackOfAllTrades === "removes" ? 0 : Math.min(0, penalty + jack);
  return { label: jack > 0 ? `unskilled, with ${JACK}` : "unskilled", value: lifted };
}
