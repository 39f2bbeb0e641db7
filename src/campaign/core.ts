import { AGING_COMMANDS, AGING_EVENTS } from "./aging.js";
import { ARRIVAL_COMMANDS, characterAdded } from "./arrivals.js";
import { birthdayCame } from "./birthdays.js";
import { advance, calendarMoved } from "./calendar.js";
import { characterEdited, editCharacter } from "./character-edits.js";
import { COURSE_COMMANDS, COURSE_EVENTS } from "./courses.js";
import type { EventKind } from "./events.js";
import { THROW_EVENTS } from "./last-throw.js";
import { SESSION_COMMANDS, SESSION_EVENTS } from "./sessions.js";
import { taskSet, throwTask } from "./task-throws.js";
import { cancelTraining, TRAINING_EVENTS } from "./training.js";
import { TRAIT_EVENTS } from "./traits.js";

// What every campaign has, whichever systems it runs.

export const CORE_COMMANDS = [
  ...ARRIVAL_COMMANDS,
  editCharacter,
  advance,
  ...SESSION_COMMANDS,
  throwTask,
  ...COURSE_COMMANDS,
  cancelTraining,
  ...AGING_COMMANDS,
] as const;

export const CORE_EVENTS: readonly EventKind[] = [
  characterAdded,
  characterEdited,
  calendarMoved,
  birthdayCame,
  taskSet,
  ...TRAIT_EVENTS,
  ...SESSION_EVENTS,
  ...THROW_EVENTS,
  ...COURSE_EVENTS,
  ...TRAINING_EVENTS,
  ...AGING_EVENTS,
];
