import { figure, listed } from "../../campaign/basics/wording.js";
import type { Trait } from "../../campaign/state/state.js";
import {
  daysAnEduPoint,
  LESSON_PRICE,
  MOST_EDU_GAINED,
  type Programme,
  SABBATICAL_LEVEL,
  SABBATICAL_PRICE,
} from "./rules.js";

/** Returns a name such as "fitness programme". */
export function nameOf(programme: Programme): string {
  return programme === "sabbatical" ? programme : `${programme} programme`;
}

/** Describes what a programme gives. `bonuses` are the traits that rise when the programme begins. */
export function writePromise(
  programme: Programme,
  skills: readonly Trait[],
  perWeek: number,
  bonuses: readonly Trait[],
): string {
  if (programme === "education")
    return `It gives +1 EDU every ${daysAnEduPoint(perWeek)} days, up to +${MOST_EDU_GAINED} and no higher than INT, at Cr${LESSON_PRICE} a lesson.`;
  if (programme === "sabbatical")
    return `Four years of study raise ${listed(skills) || "one skill"} to ${SABBATICAL_LEVEL}, for Cr${figure(SABBATICAL_PRICE)}. It comes once in a life.`;
  if (bonuses.length === 0) return "It gives no +1.";
  const lasting =
    programme === "fitness" ? "for as long as it is kept up" : "which is permanent after eight years";
  return `It gives +1 to ${listed(bonuses)} at once, ${lasting}.`;
}
