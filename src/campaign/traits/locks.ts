import { type Day, writeDate } from "../basics/dates.js";
import { refuse } from "../basics/refusal.js";
import * as field from "../contract/fields.js";
import { asked } from "../contract/forms.js";
import type { CalendarHooks } from "../contract/turn.js";
import { REASON, TRAIT } from "../contract/usual-fields.js";
import type { Character, State, Trait } from "../state/state.js";

// Shared code for the systems that lock a trait for a number of days.

/** The day on which each trait's lock opens. That day may be in the past. */
export type Locks = Map<Trait, Day>;

export function stillShut(locks: Locks, today: Day): Locks {
  return new Map([...locks].filter(([, opens]) => opens > today));
}

export const LOCK_FIELDS = {
  trait: TRAIT,
  until: asked(field.date.nullable(), {
    label: "Locked until",
    hint: "Empty opens it now.",
    placeholder: "DDD-YYYY",
  }),
  reason: REASON,
};

/** Checks a correction to a lock, and returns the sentence that describes the correction. */
export function checkedLockChange(
  { today }: State,
  { name }: Character,
  { trait, until, isLocked }: { trait: Trait; until: Day | null; isLocked: boolean },
): string {
  if (until === null && !isLocked) refuse("not-now", `${name}'s ${trait} is not locked.`);
  if (until !== null && until <= today)
    refuse("invalid", `A lock must open on a later day than today, ${writeDate(today)}.`);
  return `${name}'s ${trait} is ${until === null ? "open again" : `locked until ${writeDate(until)}`}.`;
}

/** Makes the calendar hooks that list locks as upcoming events, and announce each lock when it opens. */
export function lockCalendar(
  locksOf: (character: Character) => Locks,
): Required<Pick<CalendarHooks, "coming" | "nextStop" | "daysPassed">> {
  const mayTry = ({ name }: Character, trait: Trait): string => `${name} may try ${trait} again`;
  return {
    coming: ({ state }, character) =>
      [...stillShut(locksOf(character), state.today)].map(([trait, day]) => ({
        kind: "lock",
        day,
        trait,
        text: mayTry(character, trait),
      })),
    nextStop: ({ state }, character) => Math.min(...stillShut(locksOf(character), state.today).values()),
    daysPassed(turn, character, days): void {
      const { today } = turn.state;
      for (const [trait, opens] of locksOf(character))
        if (opens <= today && opens > today - days) turn.say(`${mayTry(character, trait)}.`, character);
    },
  };
}
