import type { CharacterSnapshot } from "../../../engine/views.js";
import { writeMarks } from "../../../formats/marks.js";

export type TraitRow = readonly [trait: string, level: number | undefined];

/** The number of skill rows that fit on a page, with room for handwriting. Unused rows stay blank for new skills. */
const SKILL_ROWS = 20;
const FEWER_ROWS_IF_CROWDED = 8;
/** The number of letters of the overflow list that fit in the height of one row. */
const LETTERS_A_ROW = 220;

/**
 * Fits the skills on one page. If there are too many, those with points or the highest levels get rows. The
 * rest go in an overflow list, with their points and locks. Each further attribute takes one of the rows.
 */
export function fitSkills(
  all: readonly TraitRow[],
  character: Pick<CharacterSnapshot, "marks">,
  furtherAttributes = 0,
): { rows: TraitRow[]; blanks: number; further: string } {
  const most = SKILL_ROWS - furtherAttributes;
  if (all.length <= most) return { rows: [...all], blanks: most - all.length, further: "" };
  const skills = all.map((row) => {
    const [[skill, level], marks] = [row, writeMarks(character, row[0])];
    const text = `${skill}-${level ?? "none"}${marks && ` (${marks})`}`;
    return { row, text, weight: (level ?? 0) + (marks ? 100 : 0) };
  });
  const ranked = [...skills].sort((one, other) => other.weight - one.weight);
  for (let room = most - 2; ; room--) {
    const inRows = new Set(ranked.slice(0, room));
    const further = skills.flatMap((skill) => (inRows.has(skill) ? [] : skill.text)).join(", ");
    if (room === FEWER_ROWS_IF_CROWDED || room + 2 + further.length / LETTERS_A_ROW <= most)
      return { rows: skills.filter((skill) => inRows.has(skill)).map(({ row }) => row), blanks: 0, further };
  }
}
