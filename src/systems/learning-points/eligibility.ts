import { type Day, dayOfYear, nextAnniversary, yearOf } from "../../campaign/basics/dates.js";
import type { Character, State, Trait } from "../../campaign/state/state.js";
import { isTaught, learningOf, pointsIn } from "./record.js";
import { divisorOf, LOWEST_TARGET, reviewDayOf, targetOf, whyNotReview } from "./rules.js";

/** A review that can be thrown today. A deferred review has no `year`. */
export interface PendingReview {
  year?: number;
  targets: Map<Trait, number>;
}

export function whyIneligible(state: State, character: Character, trait: Trait): string | undefined {
  const { settings } = state;
  const points = pointsIn(character, trait);
  if (targetOf(settings, trait, points) >= LOWEST_TARGET)
    return whyNotReview(state, character, trait, isTaught(character, trait));
  return `A review of ${trait} takes ${LOWEST_TARGET * divisorOf(settings, trait)} LP, and ${character.name} has ${points}.`;
}

export function eligibleTargets(state: State, character: Character): Map<Trait, number> {
  return new Map(
    [...learningOf(character).points]
      .filter(([trait]) => whyIneligible(state, character, trait) === undefined)
      .map(([trait, points]) => [trait, targetOf(state.settings, trait, points)]),
  );
}

export function isReviewDay({ today, settings }: State, { birthday }: Character): boolean {
  return dayOfYear(today) === reviewDayOf(settings, birthday);
}

export function nextReviewDay({ today, settings }: State, { birthday }: Character): Day {
  return nextAnniversary(today, reviewDayOf(settings, birthday));
}

/** A year has one review, even if the review day is changed. */
export function hasReviewLeft(character: Character, day: Day): boolean {
  return learningOf(character).reviewedIn !== yearOf(day);
}

export function dueReview(state: State, character: Character): Required<PendingReview> | undefined {
  if (!isReviewDay(state, character) || !hasReviewLeft(character, state.today)) return undefined;
  const targets = eligibleTargets(state, character);
  return targets.size > 0 ? { year: yearOf(state.today), targets } : undefined;
}

export function pendingReview(state: State, character: Character): PendingReview | undefined {
  const { deferred } = learningOf(character);
  return dueReview(state, character) ?? (deferred ? { targets: deferred } : undefined);
}
