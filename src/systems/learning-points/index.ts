import type { Character, Trait } from "../../campaign/state.js";
import type { Suggestion, System } from "../../campaign/system.js";
import type { Context } from "../../campaign/turn.js";
import { digest } from "./digest.js";
import { grant, redirect, suggestRedirects, taskThrown, throwFields } from "./earning.js";
import { nextReviewDay } from "./eligibility.js";
import { EVENTS } from "./events.js";
import { learningOf } from "./record.js";
import { defer, expirePoints, lapseDeferral, pass, review, suggestReviews } from "./reviews.js";
import { SETTINGS } from "./settings.js";
import { characterSheet, coming, due, marks } from "./sheet.js";
import { courseEnded, courseFields, enrolled, grade, setMentor } from "./teaching.js";

function suggestions({ state }: Context, character: Character, only?: Trait): Suggestion[] {
  const ungraded = [...learningOf(character).ungraded].filter(
    (trait) => only === undefined || trait === only,
  );
  return [
    ...(only === undefined ? suggestRedirects(character) : []),
    ...ungraded.map((trait) => ({ type: grade.type, trait })),
    ...suggestReviews(state, character, only),
  ];
}

export const learningPoints = {
  id: "lp",
  name: "Learning Points",
  summary:
    "Double sixes on a task throw earn a point in that skill. " +
    "Once a year, each character throws against one tally to raise its trait.",
  digest,
  settings: SETTINGS,
  commands: [redirect, review, pass, defer, grade, setMentor, grant],
  events: EVENTS,
  addedFields: { throw: throwFields, "course.enrol": courseFields },
  characterSheet,
  marks,
  suggestions,
  due,
  coming,
  nextStop: ({ state }, character) => nextReviewDay(state, character),
  leavingDay: expirePoints,
  daysPassed: lapseDeferral,
  taskThrown,
  enrolled,
  courseEnded,
} as const satisfies System;
