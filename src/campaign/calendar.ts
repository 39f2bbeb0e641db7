import { timekeepers, whatIsDue, writeDue } from "./agenda.js";
import { defineCommand } from "./commands.js";
import { DAYS_A_YEAR, type Day, LAST_DAY, weekdayOf, writeDate } from "./dates.js";
import { defineEvent, stored } from "./events.js";
import * as field from "./fields.js";
import { forgetLastThrows } from "./last-throw.js";
import { everyone, isActive } from "./party.js";
import { refuse } from "./refusal.js";
import type { Turn } from "./turn.js";
import { counted, figure } from "./wording.js";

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

function goalOf(today: Day, { days, to }: { days?: number; to?: Day }): Day {
  const goal = days === undefined ? to : today + days;
  if (goal === undefined || (days !== undefined && to !== undefined))
    refuse("invalid", 'An advance takes either "days" or "to".');
  if (goal <= today) refuse("invalid", `Time only moves forward, and today is ${writeDate(today)}.`);
  if (goal - today > LONGEST_ADVANCE)
    refuse("invalid", `One advance covers at most ${figure(LONGEST_ADVANCE)} days.`);
  if (goal > LAST_DAY) refuse("invalid", `The calendar ends on ${writeDate(LAST_DAY)}.`);
  return goal;
}

/** Moves to the next day on which anything can happen, or to the goal if that comes first. */
function moveToNextStop(turn: Turn, goal: Day): void {
  const { state } = turn;
  const keepers = timekeepers(turn);
  const active = everyone(state).filter(isActive);
  let stop = goal;
  for (const character of active)
    for (const keeper of keepers) {
      keeper.leavingDay?.(turn, character);
      stop = Math.min(stop, keeper.nextStop?.(turn, character) ?? goal);
    }
  // What fell overdue while a character was away happens on the first day back.
  const days = Math.max(1, stop - state.today);
  turn.record(calendarMoved, { to: state.today + days, goal });
  for (const character of active) for (const keeper of keepers) keeper.daysPassed?.(turn, character, days);
}

export const advance = defineCommand({
  type: "calendar.advance",
  title: "Time passed",
  access: "referee",
  fields: { days: field.whole(1, LONGEST_ADVANCE).optional(), to: field.date.optional() },
  decide(turn, command): void {
    const { state } = turn;
    const from = state.today;
    const goal = goalOf(from, command);
    let due = whatIsDue(turn);
    if (due.length > 0) refuse("due", `Time cannot move yet. ${due.map(writeDue).join(" ")}`);

    turn.concern("everybody");
    while (state.today < goal && due.length === 0) {
      moveToNextStop(turn, goal);
      due = whatIsDue(turn);
    }

    const remaining = goal - state.today;
    const passed = counted(state.today - from, "day passes", "days pass");
    const short =
      remaining === 0
        ? ""
        : ` Time stops for a decision, ${counted(remaining, "day")} short of ${writeDate(goal)}.`;
    turn.headline(`${passed}, to ${weekdayOf(state.today)} ${writeDate(state.today)}.${short}`);
    for (const item of due) turn.say(writeDue(item), item.character);
    turn.report({ date: writeDate(state.today), remaining });
  },
});
