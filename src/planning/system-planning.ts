import type { Settings } from "../campaign/state/extensions.js";
import type { State } from "../campaign/state/state.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Bot } from "./forecast/run.js";
import type { Strategy } from "./forecast/strategies.js";
import type { Outline } from "./outline.js";
import type { Pace } from "./pace.js";
import type { Goal, Planner } from "./plan/goal.js";
import type { Adjustments } from "./tune/adjustments.js";

export type EventTest = (event: { type: string; [field: string]: unknown }) => boolean;

/** How often an event came up in the recent episodes, for each PC and episode. */
export interface Rates {
  inParty(matches: EventTest): number;
  /** For a plan, only its own character and trait count. */
  inFocus(matches: EventTest): number;
}

/** All that a system brings to be forecast and planned. */
export interface SystemPlanning extends Outline {
  bot: Bot;
  /** What its bot does under each strategy. */
  strategies: Record<Strategy, string>;
  assumptions?(terms: { settings: Settings; pace: Pace; strategy?: Strategy }): string[];
  plan?: Planner;
  /** How its settings slow or quicken growth, if it can be tuned. */
  adjustments?(state: State, pace: Pace): Adjustments;
  /** What it would do for a goal that is planned under another system. */
  caveats?(goal: Goal): string[];
  observePace?(rates: Rates): Partial<Pace>;
}

declare module "../campaign/contract/system.js" {
  interface System {
    readonly planning: SystemPlanning;
  }
}

export function planningOf({ systems }: Rulebook): SystemPlanning[] {
  return systems.map(({ planning }) => planning);
}

export function runningIn(
  rules: { systems: readonly string[] },
  known: readonly SystemPlanning[],
): SystemPlanning[] {
  return known.filter(({ id }) => rules.systems.includes(id));
}
