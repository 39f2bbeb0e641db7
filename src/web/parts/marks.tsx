import type { ReactNode } from "react";
import { SkillList } from "../../campaign/basics/skills.js";
import type { CharacterSnapshot } from "../../engine/views.js";
import { levelIn, markedTraits, scoresOf } from "../../formats/marks.js";
import { useCards } from "../api/reads.js";
import { TraitMarks } from "./trait-marks.js";

const NO_SKILLS = new SkillList([]);

/** Looks up one trait's marks on the character's card. If no trait is given, it shows those of the character. */
export function Marks({ character, trait }: { character: CharacterSnapshot; trait?: string }): ReactNode {
  const card = useCards().data?.find(({ id }) => id === character.id);
  if (!card) return null;
  if (trait === undefined) return <TraitMarks marks={[...card.pools, ...card.marks]} />;
  const row = [...card.attributes, ...card.skills].find((some) => some.trait === trait);
  return row && <TraitMarks marks={row.marks} />;
}

/**
 * Lists the character's skills, including any that have points or a lock but are not on the sheet yet. Given the skill
 * list, those have the level 0 that a group or a speciality implies.
 */
export function skillsOf(
  character: CharacterSnapshot,
  skillList = NO_SKILLS,
): [skill: string, level: number | undefined][] {
  const scores = new Map(scoresOf(character));
  const pursued = markedTraits(character).filter((trait) => !scores.has(trait));
  return [...new Set([...pursued, ...Object.keys(character.skills)])]
    .sort((one, other) => one.localeCompare(other))
    .map((skill) => [skill, levelIn(character, skill, skillList)]);
}
