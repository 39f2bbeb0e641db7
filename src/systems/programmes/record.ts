import type { Day } from "../../campaign/basics/dates.js";
import type { Character, State, Trait } from "../../campaign/state/state.js";
import { type Programme, TERM_DAYS } from "./rules.js";

/** A programme that is being followed. */
export interface Pursuit {
  programme: Programme;
  skills: Trait[];
  perWeek: number;
  term: number;
  /** The days counted in this term. */
  days: number;
  /** Each +1 that stopping would take back, with the level to which it raised its trait. */
  bonuses: Map<Trait, number>;
  eduGained: number;
}

export interface SelfImprovement {
  pursuit: Pursuit | null;
  /** The day on which the latest bar lifts, which may have passed. */
  barLifts: Day;
  sabbaticalTaken: boolean;
}

declare module "../../campaign/state/extensions.js" {
  interface CharacterRecords {
    book2: SelfImprovement;
  }
}

const blank = (): SelfImprovement => ({ pursuit: null, barLifts: 0, sabbaticalTaken: false });

export function selfImprovementOf(character: Character): SelfImprovement {
  return character.records.book2 ?? blank();
}

/** Creates the record if it is missing. Only events may write to the record. */
export function openRecord(character: Character): SelfImprovement {
  character.records.book2 ??= blank();
  return character.records.book2;
}

export function barredUntil({ today }: State, character: Character): Day | undefined {
  const { barLifts } = selfImprovementOf(character);
  return barLifts > today ? barLifts : undefined;
}

export function termEnds({ today }: State, { days }: Pursuit): Day {
  return today + TERM_DAYS - days;
}

/** Only a renewable programme can reach the end of its term and still be on the record. */
export function awaitsRenewal(pursuit: Pursuit | null): boolean {
  return pursuit?.days === TERM_DAYS;
}
