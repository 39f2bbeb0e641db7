import { DAYS_A_YEAR } from "../../campaign/basics/dates.js";
import { refuse } from "../../campaign/basics/refusal.js";
import { activePcs } from "../../campaign/state/party.js";
import type { State } from "../../campaign/state/state.js";
import { Budget, type Sample, writeFewerRuns } from "../budget.js";
import { paceFields } from "../outline.js";
import { type Pace, paceOf, writePaceSource } from "../pace.js";
import type { ForecastOptions } from "../requests.js";
import { runningIn, type SystemPlanning } from "../system-planning.js";
import { affordableRuns } from "./affordable-runs.js";
import type { Past } from "./past.js";
import { Random } from "./random.js";
import { type NamedChanges, type RuleSet, ruleSetsOf } from "./rule-sets.js";
import { type PartyStatistics, simulateParty } from "./simulate.js";
import { YearStatistics, type YearSummary } from "./statistics.js";
import { defineSuperhero, TERM, type Verdict, verdictOn } from "./verdicts.js";

const TOO_LARGE =
  "That forecast is too large: even a few runs would take too long. Ask for fewer years, throws or sets of rules, or for longer episodes.";
/** With fewer runs, the 10th and 90th percentiles would mean little. */
const FEWEST_RUNS = 20;
/** The runs are planned to take this share of the budget. The rest covers a low estimate of their cost. */
const PLANNED_SHARE = 0.75;
/** The cost in budget steps of summarising one character's year, and of printing or sending the summary. */
const STEPS_A_SUMMARY = 5_000;
const STEPS_A_REPORT = 2_000_000;

/** Called with the share of the work that is done, from 0 to 1. It may throw to cancel the work. */
export type Progress = (done: number) => void;

export type ForecastYear = { year: number; episodes: number } & YearSummary;

export interface RuleSetForecast extends Omit<RuleSet, "settings">, Verdict {
  /** All the PCs' runs together, from year 0 on. */
  party: ForecastYear[];
  characters: { name: string; years: ForecastYear[] }[];
}

export interface Forecast extends Sample, Pick<ForecastOptions, "years" | "seed" | "strategy"> {
  ruleSets: RuleSetForecast[];
  pace: Pace;
  assumptions: string[];
  /** The number of 2D throws that were simulated. */
  throws: number;
  past: Past;
}

type Played = PartyStatistics & Pick<Forecast, "throws">;

export function yearByYear(counted: readonly YearStatistics[], pace: Pace): ForecastYear[] {
  return counted.map((statistics, year) => ({
    year,
    episodes: Math.floor((year * DAYS_A_YEAR) / pace.days),
    ...statistics.summarise(),
  }));
}

function assumptionsOf(
  { edition }: State,
  systems: readonly SystemPlanning[],
  sets: readonly RuleSet[],
  { strategy, settings = {} }: ForecastOptions,
  pace: Pace,
): string[] {
  const running = systems.filter(({ id }) => sets.some((set) => set.systems.includes(id)));
  const changed = systems.filter(({ id }) => Object.keys(settings).some((key) => key.startsWith(`${id}.`)));
  const idle = changed.filter((system) => !running.includes(system));
  const ages = sets.some((set) => set.settings.aging);
  return [
    ...idle.map(({ name }) => `The change to ${name} does nothing here, as that system is not run.`),
    ...running.map(({ strategies }) => strategies[strategy]),
    ...new Set(
      sets.flatMap((set) =>
        runningIn(set, systems).flatMap(({ assumptions }) => assumptions?.({ ...set, pace, strategy }) ?? []),
      ),
    ),
    ages ? `Aging is counted, ${edition.aging.crisisAssumed}.` : "Nobody ages.",
    ...new Set(sets.map((set) => defineSuperhero(set.settings))),
  ];
}

/** Plays the party forward many times. */
export function forecast(
  systems: readonly SystemPlanning[],
  today: State,
  options: ForecastOptions & NamedChanges,
  observed: Partial<Pace>,
  mostSteps: number,
  onProgress?: Progress,
): Omit<Forecast, "past"> {
  const { years, runs: runsAsked, seed, strategy } = options;
  const [sets, party] = [ruleSetsOf(systems, today, options), activePcs(today)];
  if (party.length === 0)
    refuse("not-now", "A forecast plays the party forward, and there is no active PC yet.");
  const pace = paceOf(paceFields(systems), options, observed);
  // The verdict looks one term ahead, however short the forecast.
  const yearsPlayed = Math.max(years, TERM.years);
  const budget = new Budget(mostSteps, TOO_LARGE);
  budget.spend(STEPS_A_SUMMARY * sets.length * party.length * (years + 1));

  function play(set: RuleSet, runs: number, part: Budget, onRun?: () => void): Played {
    // Every set of rules uses the same seed, so that a change with no effect shows no difference.
    const random = new Random(seed);
    const state = { ...today, settings: set.settings, systems: set.systems };
    const scenario = { state, pace, strategy, random, budget: part };
    return {
      ...simulateParty(systems, scenario, { years: yearsPlayed, runs }, onRun),
      throws: random.throws,
    };
  }

  const request = { asked: runsAsked, fewest: FEWEST_RUNS, allowance: PLANNED_SHARE * budget.left };
  const runs = affordableRuns(budget, request, (some, part) => {
    for (const set of sets) play(set, some, part);
  });
  const yearsOf = (counted: readonly YearStatistics[]): ForecastYear[] =>
    yearByYear(counted.slice(0, years + 1), pace);
  let [throws, done, reportedAt] = [0, 0, budget.spent];

  function onRun(): void {
    done += 1;
    if (budget.spent - reportedAt < STEPS_A_REPORT) return;
    reportedAt = budget.spent;
    onProgress?.(done / (runs * party.length * sets.length));
  }

  function outcomeOf(ruleSet: RuleSet): RuleSetForecast {
    const { settings: _, ...set } = ruleSet;
    const played = play(ruleSet, runs, budget, onRun);
    const characters = played.characters.map((own) => ({ name: own.name, years: yearsOf(own.years) }));
    throws += played.throws;
    const afterTerm = (played.together[TERM.years] ?? new YearStatistics()).summarise();
    const pooled = yearsOf(played.together);
    return { ...set, ...verdictOn(afterTerm, pooled, characters, pace), party: pooled, characters };
  }

  const ruleSets = sets.map(outcomeOf);
  const assumptions = [
    ...writeFewerRuns({ runs, runsAsked }),
    ...assumptionsOf(today, systems, sets, options, pace),
    ...writePaceSource(options, observed),
  ];
  return { ruleSets, years, runs, runsAsked, seed, strategy, pace, assumptions, throws };
}
