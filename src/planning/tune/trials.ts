import type { Settings } from "../../campaign/state/extensions.js";
import { activePcs } from "../../campaign/state/party.js";
import type { State } from "../../campaign/state/state.js";
import type { Budget, Sample } from "../budget.js";
import { affordableRuns } from "../forecast/affordable-runs.js";
import { Random } from "../forecast/random.js";
import { type PartyStatistics, simulateParty } from "../forecast/simulate.js";
import type { YearStatistics } from "../forecast/statistics.js";
import type { Strategy } from "../forecast/strategies.js";
import type { Pace } from "../pace.js";
import type { SystemPlanning } from "../system-planning.js";

/**
 * How many runs a trial plays across the whole party. Rough trials guide the search, and careful trials judge
 * a proposal.
 */
const LIVES = { rough: 80, careful: 800 };
export type Care = keyof typeof LIVES;

/**
 * A trial plays all its runs if each costs at most this many steps. A whole search then fits in the budget.
 */
const STEPS_A_LIFE = 30_000;
/** A trial plays at least this share of its runs, since fewer would be unreliable. */
const LEAST_SHARE = 0.1;
/**
 * A search needs many trials, so it is refused at once if the smallest trial exceeds this share of the
 * budget.
 */
const MOST_OF_BUDGET = 0.05;

export interface TrialInput {
  state: State;
  pace: Pace;
  years: number;
  seed: number;
  budget: Budget;
}

export interface Trial extends Sample {
  /** The whole party's statistics for each year, starting with the present. */
  years: readonly YearStatistics[];
  /** The median of the skill levels that each PC gains. */
  gains: readonly { name: string; levels: number }[];
}

/** Plays the party under some changed settings. */
export type Trials = (changed: Partial<Settings>, strategy: Strategy, care: Care) => Trial;

export function lastOf(years: readonly YearStatistics[], back = 1): YearStatistics {
  const year = years.at(-back);
  if (!year) throw new Error("A trial plays at least one year.");
  return year;
}

export const levelsIn = (years: readonly YearStatistics[]): number =>
  lastOf(years).summarise().skillLevels.median;

/** `onTrial` is called before each trial whose result is not already cached. */
export function trialsOf(systems: readonly SystemPlanning[], input: TrialInput, onTrial: () => void): Trials {
  const { state: today, pace, years, seed, budget } = input;
  const party = activePcs(today);
  const known = new Map<string, Trial>();

  return (changed, strategy, care) => {
    const key = JSON.stringify([changed, strategy, care]);
    const earlier = known.get(key);
    if (earlier) return earlier;
    onTrial();
    const state = { ...today, settings: { ...today.settings, ...changed } };
    // Every trial uses the same seed, so that differences come from the rules more than from luck.
    const play = (runs: number, part: Budget): PartyStatistics =>
      simulateParty(
        systems,
        { state, pace, strategy, random: new Random(seed), budget: part },
        { years, runs },
      );
    const asked = Math.ceil(LIVES[care] / party.length);
    const request = {
      asked,
      fewest: Math.ceil(LEAST_SHARE * asked),
      allowance: STEPS_A_LIFE * asked * party.length,
      ceiling: MOST_OF_BUDGET * budget.limit,
    };
    const runs = affordableRuns(budget, request, play);
    const { together, characters } = play(runs, budget);
    const gains = characters.map((own) => ({ name: own.name, levels: levelsIn(own.years) }));
    const trial = { years: together, gains, runs, runsAsked: asked };
    known.set(key, trial);
    return trial;
  };
}
