import { aging } from "../aging/aging.js";
import { birthdays } from "../aging/birthdays.js";
import type { CalendarHooks, Coming, Context, Due } from "../contract/turn.js";
import { everyone, isActive } from "../state/party.js";
import type { Character } from "../state/state.js";
import { courses } from "../traits/courses.js";
import { training } from "../traits/training.js";

/** Lists everything that reacts to passing time, in the order in which it acts on a character. */
export function calendarHooks({ systems }: Context): CalendarHooks[] {
  return [birthdays, aging, training, courses, ...systems];
}

function gather<Item>(
  context: Context,
  ask: (hooks: CalendarHooks, character: Character) => Item[] | undefined,
): (Item & { character: Character })[] {
  const allHooks = calendarHooks(context);
  return everyone(context.state)
    .filter(isActive)
    .flatMap((character) =>
      allHooks.flatMap((hooks) => ask(hooks, character) ?? []).map((item) => ({ ...item, character })),
    );
}

export function whatIsDue(context: Context): (Due & { character: Character })[] {
  return gather(context, (hooks, character) => hooks.due?.(context, character));
}

export function writeDue({ character, what }: Due & { character: Character }): string {
  return `${character.name} has ${what} due.`;
}

/**
 * Lists upcoming events, soonest first. Anything that became overdue while a character was away is listed for tomorrow.
 */
export function whatIsComing(context: Context): (Coming & { character: Character })[] {
  return gather(context, (hooks, character) => hooks.coming?.(context, character))
    .map((coming) => ({ ...coming, day: Math.max(coming.day, context.state.today + 1) }))
    .sort((one, other) => one.day - other.day);
}
