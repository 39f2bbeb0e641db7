import { DAYS_A_YEAR, type Day, LAST_DAY, weekdayOf, writeDate } from "../basics/dates.js";
import { refuse } from "../basics/refusal.js";
import { counted, figure } from "../basics/wording.js";
import { defineCommand } from "../contract/commands.js";
import * as field from "../contract/fields.js";
import { asked } from "../contract/forms.js";
import type { Turn } from "../contract/turn.js";
import { defineEvent, stored } from "../state/events.js";
import { everyone, isActive } from "../state/party.js";
import type { Character } from "../state/state.js";
import { forgetLastThrows } from "../throws/last-throw.js";
import { calendarHooks, whatIsDue, writeDue } from "./agenda.js";

const LONGEST_ADVANCE = 100 * DAYS_A_YEAR;

export const calendarMoved = defineEvent(
  "calendar.moved",
  { to: stored.count, goal: stored.count },
  (state, { to, goal }) => {
    state.today = to;
    state.boundFor = goal > to ? goal : null;
    forgetLastThrows(state);
  },
);

export function findGoal(today: Day, { days, to }: { days?: number; to?: Day }): Day {
  const goal = days === undefined ? to : today + days;
  if (goal === undefined || (days !== undefined && to !== undefined))
    refuse("invalid", "Give either a number of days to advance by, or a date to advance to.");
  if (goal <= today) refuse("invalid", `Time only moves forward, and today is ${writeDate(today)}.`);
  if (goal - today > LONGEST_ADVANCE)
    refuse("invalid", `One advance covers at most ${figure(LONGEST_ADVANCE)} days.`);
  if (goal > LAST_DAY) refuse("invalid", `The calendar ends on ${writeDate(LAST_DAY)}.`);
  return goal;
}

/**
 * An active character during an advance. `place` is their position in the party, and `reached` is the last day that has
 * been applied to them.
 */
interface Progress {
  readonly character: Character;
  readonly place: number;
  reached: Day;
}

/**
 * Advances the date until the goal is reached or a decision falls due. It skips to the next day that some hook asked to
 * stop on, and runs the hooks only for the characters who need that day.
 */
function passTime(turn: Turn, goal: Day): void {
  const { state } = turn;
  const allHooks = calendarHooks(turn);
  const stops = new Map<Day, Progress[]>();

  function leave(progress: Progress): void {
    let wanted = goal;
    for (const hooks of allHooks) {
      hooks.leavingDay?.(turn, progress.character);
      wanted = Math.min(wanted, hooks.nextStop?.(turn, progress.character) ?? goal);
    }
    // Anything that became overdue while a character was away happens on their first day back.
    const day = Math.max(wanted, state.today + 1);
    const waiting = stops.get(day) ?? [];
    waiting.push(progress);
    stops.set(day, waiting);
  }

  function arrive(progress: Progress): void {
    for (const hooks of allHooks)
      hooks.daysPassed?.(turn, progress.character, state.today - progress.reached);
    progress.reached = state.today;
  }

  const party = everyone(state)
    .filter(isActive)
    .map((character, place): Progress => ({ character, place, reached: state.today }));
  const hasDue = ({ character }: Progress): boolean =>
    allHooks.some((hooks) => hooks.due?.(turn, character).length);
  let visited = party;
  do {
    visited.forEach(leave);
    let to = state.today + 1;
    while (to < goal && !stops.has(to)) to += 1;
    turn.record(calendarMoved, { to, goal });
    visited = (stops.get(to) ?? []).sort((one, other) => one.place - other.place);
    visited.forEach(arrive);
  } while (state.today < goal && !visited.some(hasDue));
  party.filter(({ reached }) => reached < state.today).forEach(arrive);
}

export function mustBeFreeToAdvance(turn: Turn): void {
  const due = whatIsDue(turn);
  if (due.length > 0) refuse("due", `Time cannot move yet. ${due.map(writeDue).join(" ")}`);
}

/** Advances the calendar and reports what happened. The advance stops early if a decision falls due. */
export function advanceTo(turn: Turn, goal: Day): void {
  const { state } = turn;
  const from = state.today;
  turn.concern("everybody");
  passTime(turn, goal);

  const remaining = goal - state.today;
  const passed = counted(state.today - from, "day passes", "days pass");
  const short =
    remaining === 0
      ? ""
      : ` Time stops for a decision, ${counted(remaining, "day")} short of ${writeDate(goal)}.`;
  turn.headline(`${passed}, to ${weekdayOf(state.today)} ${writeDate(state.today)}.${short}`);
  for (const item of whatIsDue(turn)) turn.say(writeDue(item), item.character);
  turn.report({ date: writeDate(state.today), remaining });
}

export const advance = defineCommand({
  type: "calendar.advance",
  title: "Time passed",
  access: "referee",
  phase: "passing",
  fields: {
    days: asked(field.whole(1, LONGEST_ADVANCE).optional(), { label: "By days", replaces: "to" }),
    to: asked(field.date.optional(), { label: "Or to a date", placeholder: "DDD-YYYY", replaces: "days" }),
  },
  initial: () => ({ days: 14 }),
  decide(turn, command): void {
    const goal = findGoal(turn.state.today, command);
    mustBeFreeToAdvance(turn);
    advanceTo(turn, goal);
  },
});
