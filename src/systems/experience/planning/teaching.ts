import { Refusal } from "../../../campaign/basics/refusal.js";
import { listTeachers } from "../../../campaign/traits/mentors.js";
import { writeLevel } from "../../../campaign/traits/traits.js";
import { percent } from "../../../dice/chance.js";
import type { Goal, Solution } from "../../../planning/plan/goal.js";

/** A smaller gain in the chance is not worth a shipmate's time. */
const WORTHWHILE = 0.02;

/** The chance after each span of episodes. */
const chancesOf = (solution: Solution): number[] => ("chances" in solution ? solution.chances : []);

/** Says what lessons from a shipmate would bring, if the pace has none and somebody aboard is better at the trait. */
export function adviseLessons(
  goal: Goal,
  untaught: Solution,
  solve: (goal: Goal) => Solution,
): string | undefined {
  const { state, character, trait, pace } = goal;
  const [teacher] = listTeachers(state, character, trait);
  if (!teacher || (pace.teaching && pace.observations > 0)) return undefined;
  let taught: number;
  try {
    const observations = Math.max(1, pace.observations);
    taught = chancesOf(solve({ ...goal, pace: { ...pace, observations, teaching: true } })).at(-1) ?? 0;
  } catch (error) {
    // If the plan with lessons is too large to work out, the plan that was asked for must still be returned.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  if (taught - (chancesOf(untaught).at(-1) ?? 0) < WORTHWHILE) return undefined;
  const level = writeLevel(state, { trait, level: teacher.level });
  return `${teacher.name} has ${level}, and could teach: lessons in every episode would make the chance ${percent(Math.min(1, taught))}.`;
}
