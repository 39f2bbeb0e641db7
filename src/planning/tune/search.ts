import type { Settings } from "../../campaign/state/extensions.js";
import { STRATEGIES, type Strategy } from "../forecast/strategies.js";
import type { Adjustment, Change } from "./adjustments.js";
import { type Care, lastOf, levelsIn, type Trial, type Trials } from "./trials.js";

/** Growth goes on, if the last year brings this share of what an average year does. */
const LAST_YEARS_SHARE = 0.4;
/** These gain the most skill levels. Both must be on pace, or the pace would be that of the table's cleverest player alone. */
const KEEN = ["opportunist", "generalist"] as const;

export interface Aim {
  levels: number;
  attributes: number;
}

/** How far from the levels aimed at still counts as on pace. */
export const leewayFor = (levels: number): number => Math.max(1, levels / 5);

interface Played extends Trial {
  strategy: Strategy;
  /** Of the skill levels gained. */
  mean: number;
}

/** How some rules do, under the strategy that gains the most skill levels. */
export interface Judged extends Played {
  changes: Change[];
  /** How far from the aim, where 1 is as far as is allowed. A lean last year adds to it. */
  miss: number;
  isOnPace: boolean;
  keepsGrowing: boolean;
}

const settingsOf = (changes: readonly Change[]): Partial<Settings> =>
  Object.assign({}, ...changes.map(({ settings }) => settings));

const isSound = ({ isOnPace, keepsGrowing }: Judged): boolean => isOnPace && keepsGrowing;

/** Near enough that luck, or a slightly other way of playing, will not carry it out of bounds. */
export const isClose = (judged: Judged): boolean => isSound(judged) && judged.miss <= 0.5;

/** Sound before unsound, and then the nearer. */
export const byMerit = (one: Judged, other: Judged): number =>
  Number(isSound(other)) - Number(isSound(one)) || one.miss - other.miss;

/** The first place in a list from which a test holds, or its length. */
function firstWhere<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const item = items[middle];
    if (item !== undefined && holds(item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export class Search {
  constructor(
    private readonly trials: Trials,
    private readonly today: Settings,
    readonly aim: Aim,
  ) {}

  /** A rough judgment plays the keen strategies alone. */
  judge(changes: Change[], care: Care): Judged {
    const { levels } = this.aim;
    const play = (strategy: Strategy): Played => {
      const trial = this.trials(settingsOf(changes), strategy, care);
      return { ...trial, strategy, mean: lastOf(trial.years).meanLevels() };
    };
    const played = (care === "rough" ? KEEN : STRATEGIES).map(play);
    const keenest = played.reduce((best, next) => (next.mean > best.mean ? next : best));
    const counting = [keenest, ...KEEN.map(play)];
    const { years, mean } = keenest;
    const lastYear = (mean - lastOf(years, 2).meanLevels()) / (mean / (years.length - 1)) || 0;
    const leeway = leewayFor(levels);
    const distance = Math.max(...counting.map((some) => Math.abs(some.mean - levels)));
    return {
      ...{ ...keenest, changes },
      miss: distance / leeway + Math.max(0, 1 - lastYear) / 2,
      isOnPace: counting.every((some) => Math.abs(levelsIn(some.years) - levels) <= leeway),
      keepsGrowing: lastYear >= LAST_YEARS_SHARE,
    };
  }

  /** The best change of one kind, roughly judged. */
  bestOf({ series }: Adjustment): Judged | undefined {
    const tried: Judged[] = [];
    for (const changes of series) {
      const isSlowEnough = ({ settings }: Change): boolean =>
        lastOf(this.trials(settings, KEEN[0], "rough").years).meanLevels() <= this.aim.levels;
      const place = firstWhere(changes, isSlowEnough);
      const near = changes.slice(Math.max(0, place - 2), place + 2);
      tried.push(...near.map((change) => this.judge([change], "rough")));
      const best = tried.sort(byMerit)[0];
      if (best && isClose(best)) break;
    }
    return tried[0];
  }

  /** The attribute points that nine in ten stay within, of those who go for nothing else. */
  attributesUnder(changes: readonly Change[]): number {
    const { years } = this.trials(settingsOf(changes), "attributes", "careful");
    return lastOf(years).standing().attributePoints.high;
  }

  /** The runs of the strategy that could afford the fewest. */
  fewestRunsUnder(changes: readonly Change[]): number {
    return Math.min(
      ...STRATEGIES.map((strategy) => this.trials(settingsOf(changes), strategy, "careful").runs),
    );
  }

  holds(judged: Judged): boolean {
    return isSound(judged) && this.attributesUnder(judged.changes) <= this.aim.attributes;
  }

  /** The settings that would really change. */
  newIn(changes: readonly Change[]): Partial<Settings> {
    const differs = ([key, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(Reflect.get(this.today, key));
    return Object.fromEntries(Object.entries(settingsOf(changes)).filter(differs));
  }

  /** Adds the mildest of `slower` that keeps attributes within the aim, if any is needed. */
  withAttributesHeld(changes: Change[], slower: readonly Change[]): Change[] {
    const isHeld = (...more: Change[]): boolean =>
      this.attributesUnder([...changes, ...more]) <= this.aim.attributes;
    if (isHeld()) return changes;
    const place = Math.min(firstWhere(slower, isHeld), slower.length - 1);
    return [...changes, ...slower.slice(place, place + 1)];
  }
}
