import type { Settings } from "../../../campaign/state/extensions.js";
import { sum } from "../../../dice/dice.js";
import type { Budget } from "../../../planning/budget.js";
import type { Pace } from "../../../planning/pace.js";
import { type Attempt, FATE_PRICE } from "../rules.js";
import { AttemptValues, type BestChances, type Outcomes } from "./attempts.js";
import { awardsAt } from "./episode.js";
import { Grid, Wait } from "./grid.js";
import type { Lessons } from "./lessons.js";

// Dynamic programming from the last rise back to the first. A lock needs no place in the state:
// nothing can be done while it lasts, so a throw leads straight to the day on which it opens.

/** The work of setting up the grids of one moment, however small they are. */
const STEPS_A_GRID = 1_000;
/** More natural 2s than this before one success are rarer than a double can show. */
const MOST_FUMBLES = 60;

export interface Problem {
  settings: Settings;
  pace: Pace;
  budget: Budget;
  episodes: number;
  xp: number;
  mostInspiration: number;
  lessons: Lessons;
  /** An NPC earns no awards, and cannot tempt fate. */
  isPc: boolean;
}

/** `throwing` is -1 if no attempt can be made. */
type Values = Record<"waiting" | "throwing" | "applied", number>;
export type Choice = (xp: number, held: number, hasFate: boolean) => Values;

export function episodesFor(days: number, pace: Pace): number {
  return Math.ceil(days / pace.days);
}

/** One more than the most XP that can be held and be of use, with these attempts to go. */
function widthFor({ settings, pace, episodes, xp }: Problem, attempts: readonly Attempt[]): number {
  const lock = episodesFor(attempts[0]?.lockDays ?? 0, pace);
  const failures = lock === 0 ? Infinity : Math.floor(episodes / lock) + 1;
  const boosts = Math.min(episodes + 1, attempts.length + failures);
  const fumbles = attempts[0]?.kind === "new-skill" ? Math.min(failures, MOST_FUMBLES) : 0;
  const useful = sum(attempts.map(({ cost }) => cost)) + boosts * FATE_PRICE + fumbles;
  return Math.min(useful, xp + episodes * (awardsAt(settings, pace).length - 1)) + 1;
}

/** One rise, solved. Time is told by the episodes `left`, and by the moment of its `Lessons`, which is 0 today. */
export interface Solver {
  at(left: number, moment: number): BestChances;
  /** For a player who must first let some episodes pass. */
  afterWaiting(episodes: number, left: number, moment: number): Grid;
  /** For the rise after this one, once its rest is over. Nothing, if there is none. */
  afterSuccess(left: number, moment: number): BestChances | undefined;
  choiceToday(): Choice;
}

/** After a wait, Tempting Fate is fresh again. */
const eitherWay = (chances: Grid): BestChances => ({ fresh: chances, tempted: chances });

function solverOf(problem: Problem, attempt: Attempt, later: readonly Attempt[]): Solver {
  const { settings, pace, mostInspiration, lessons, isPc } = problem;
  const [width, height] = [widthFor(problem, [attempt, ...later]), mostInspiration + 1];
  const next = later[0] && solverOf(problem, later[0], later.slice(1));
  const values = new AttemptValues(settings, attempt, mostInspiration);
  const [lock, usesFate] = [episodesFor(attempt.lockDays, pace), isPc && pace.fate];
  const rest = episodesFor(settings["xp.restDays"], pace);
  const hopeless = new Grid(width, height);
  const [solved, waits]: [BestChances[][], Record<string, Wait>] = [[], {}];

  function afterWaiting(episodes: number, left: number, moment: number): Grid {
    if (episodes > left) return hopeless;
    const taught = lessons.during(moment, episodes);
    const key = `${episodes} ${taught.watched} ${taught.fromCourse}`;
    waits[key] ??= new Wait(problem, episodes, taught, hopeless);
    return waits[key].before(at(left - episodes, moment + episodes).fresh);
  }

  function afterSuccess(left: number, moment: number): BestChances | undefined {
    return rest === 0 ? next?.at(left, moment) : next && eitherWay(next.afterWaiting(rest, left, moment));
  }

  function outcomesAt(left: number, moment: number, now: BestChances): Outcomes {
    const failed = lock === 0 ? now : eitherWay(afterWaiting(lock, left, moment));
    const waiting = afterWaiting(1, left, moment);
    return { waiting, won: afterSuccess(left, moment), failed, mayRetry: lock === 0 };
  }

  function fill(grid: Grid, hasFate: boolean, outcomes: Outcomes): void {
    for (let held = 0; held < height; held++)
      for (let xp = 0; xp < width; xp++) {
        const throwing = values.bestThrow(outcomes, xp, held, hasFate);
        grid.put(xp, held, Math.max(outcomes.waiting.at(xp, held), throwing));
      }
  }

  function at(left: number, asked: number): BestChances {
    const moment = lessons.alike(asked, left);
    solved[left] ??= [];
    const known = solved[left][moment];
    if (known) return known;
    const tempted = new Grid(width, height);
    const now = { tempted, fresh: usesFate ? new Grid(width, height) : tempted };
    solved[left][moment] = now;
    const outcomes = outcomesAt(left, moment, now);
    fill(tempted, false, outcomes);
    if (usesFate) fill(now.fresh, true, outcomes);
    return now;
  }

  function choiceToday(): Choice {
    const outcomes = outcomesAt(problem.episodes, 0, at(problem.episodes, 0));
    return (xp, held, hasFate) => {
      const throwing = values.bestThrow(outcomes, Math.min(xp, width - 1), held, hasFate && usesFate);
      return { waiting: outcomes.waiting.at(xp, held), throwing, applied: values.applied };
    };
  }

  return { at, afterWaiting, afterSuccess, choiceToday };
}

export function solverFor(problem: Problem, first: Attempt, later: readonly Attempt[]): Solver {
  const { settings, pace, episodes, mostInspiration, lessons } = problem;
  const [width, height] = [widthFor(problem, [first, ...later]), mostInspiration + 1];
  const times = lessons.timesWithin(episodes);
  const stepsACell = 30 + 3 * height + Math.min(width, (awardsAt(settings, pace).length - 1) * episodes) / 2;
  problem.budget.spend((later.length + 1) * times * (STEPS_A_GRID + width * height * stepsACell));
  return solverOf(problem, first, later);
}
