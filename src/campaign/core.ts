import { AGING_EVENTS, waiveAging } from "./aging/aging.js";
import { birthdayCame } from "./aging/birthdays.js";
import { batch, batchNoted, playBegan } from "./batch.js";
import { advance, calendarMoved } from "./calendar/calendar.js";
import { ADDING_COMMANDS, characterAdded } from "./characters/adding.js";
import { characterEdited, editCharacter } from "./characters/character-edits.js";
import { characterRemoved, DEPARTURE_COMMANDS } from "./characters/departures.js";
import { SESSION_COMMANDS, SESSION_EVENTS } from "./characters/sessions.js";
import { endEpisode } from "./episodes/ending.js";
import { episodeEnded, episodesNumbered } from "./episodes/episodes.js";
import { awardGiven, notesSettled } from "./episodes/noted-awards.js";
import { awardSession, endSession } from "./episodes/session-end.js";
import type { EventKind } from "./state/events.js";
import { skillRenamed } from "./state/life.js";
import { GOAL_COMMANDS, goalSet } from "./story/goals.js";
import { NOTE_COMMANDS, NOTE_EVENTS } from "./story/notes.js";
import { throwMade } from "./throws/last-throw.js";
import { taskSet, throwTask } from "./throws/task-throws.js";
import { COURSE_COMMANDS, COURSE_EVENTS } from "./traits/courses.js";
import { cancelTraining, TRAINING_EVENTS } from "./traits/training.js";
import { TRAIT_EVENTS } from "./traits/traits.js";
import { chooseActivity, weekChosen } from "./week/choices.js";
import { playWeek, weekPlayed } from "./week/playing.js";

// The commands and events that every campaign has, whichever systems it runs.

export const CORE_COMMANDS = [
  ...ADDING_COMMANDS,
  editCharacter,
  advance,
  ...SESSION_COMMANDS,
  awardSession,
  endSession,
  endEpisode,
  chooseActivity,
  playWeek,
  ...GOAL_COMMANDS,
  ...NOTE_COMMANDS,
  throwTask,
  ...COURSE_COMMANDS,
  cancelTraining,
  waiveAging,
  batch,
  ...DEPARTURE_COMMANDS,
] as const;

export const CORE_EVENTS: readonly EventKind[] = [
  characterAdded,
  characterEdited,
  characterRemoved,
  skillRenamed,
  calendarMoved,
  birthdayCame,
  taskSet,
  playBegan,
  batchNoted,
  episodeEnded,
  episodesNumbered,
  weekChosen,
  weekPlayed,
  goalSet,
  awardGiven,
  notesSettled,
  ...NOTE_EVENTS,
  ...TRAIT_EVENTS,
  ...SESSION_EVENTS,
  throwMade,
  ...COURSE_EVENTS,
  ...TRAINING_EVENTS,
  ...AGING_EVENTS,
];
