import { aging } from "./aging.js";
import { birthdays } from "./birthdays.js";
import { courses } from "./courses.js";
import { everyone, isActive } from "./party.js";
import type { Character } from "./state.js";
import type { Coming, Due, Timekeeper } from "./system.js";
import { training } from "./training.js";
import type { Context } from "./turn.js";

/** In the order in which a day acts on a character. */
export function timekeepers({ systems }: Context): Timekeeper[] {
  return [birthdays, aging, training, courses, ...systems];
}

function gather<Item>(
  context: Context,
  ask: (keeper: Timekeeper, character: Character) => Item[] | undefined,
): (Item & { character: Character })[] {
  const keepers = timekeepers(context);
  return everyone(context.state)
    .filter(isActive)
    .flatMap((character) =>
      keepers.flatMap((keeper) => ask(keeper, character) ?? []).map((item) => ({ ...item, character })),
    );
}

export function whatIsDue(context: Context): (Due & { character: Character })[] {
  return gather(context, (keeper, character) => keeper.due?.(context, character));
}

export function writeDue({ character, what }: Due & { character: Character }): string {
  return `${character.name} has ${what} due.`;
}

/** Soonest first. What fell overdue while a character was away happens tomorrow. */
export function whatIsComing(context: Context): (Coming & { character: Character })[] {
  return gather(context, (keeper, character) => keeper.coming?.(context, character))
    .map((coming) => ({ ...coming, day: Math.max(coming.day, context.state.today + 1) }))
    .sort((one, other) => one.day - other.day);
}
