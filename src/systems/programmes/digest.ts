import { writeThrow } from "../../dice/throw.js";
import { BAR_DAYS, bonusesOf, dedicationThrow, PROGRAMMES, type Programme } from "./rules.js";
import { nameOf, writePromise } from "./wording.js";

const SUBJECTS: Partial<Record<Programme, string[]>> = {
  weapons: ["a gun", "a blade"],
  skills: ["two skills"],
};

export function digest(): string[] {
  return [
    `One programme at a time, for four years. To begin or renew, throw ${writeThrow(dedicationThrow("skills", 0))}, for fitness with +2 at INT 8 or less and +4 at INT 5 or less. Failure bars programmes for ${BAR_DAYS} days. Stopping takes back each +1 given at once.`,
    ...PROGRAMMES.map((programme) => {
      const subjects = SUBJECTS[programme] ?? [];
      return `The ${nameOf(programme)}: ${writePromise(programme, subjects, 1, bonusesOf(programme, subjects))}`;
    }),
  ];
}
