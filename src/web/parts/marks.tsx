import type { ReactNode } from "react";
import { SkillList } from "../../campaign/basics/skills.js";
import type { CharacterSnapshot } from "../../engine/views.js";
import { levelIn, markedTraits, scoresOf, writeMark } from "../../formats/marks.js";

type Mark = CharacterSnapshot["marks"][number];

/** More pips than this would not fit beside a skill. */
const MOST_PIPS = 8;

const NO_SKILLS = new SkillList([]);

function MarkChip({ mark }: { mark: Mark }): ReactNode {
  const [{ value, outOf }, text] = [mark, writeMark(mark)];
  if (typeof value === "string") return <span className="mark">{text}</span>;
  if (outOf === undefined || Math.max(outOf, value) > MOST_PIPS)
    return <span className="mark points">{text}</span>;
  const pips = Array.from({ length: Math.max(outOf, value) }, (_, index) => index + 1);
  return (
    <span className="mark pips" role="img" aria-label={text} title={text}>
      {pips.map((pip) => (
        <i key={pip} className={pip <= value ? "full" : undefined} />
      ))}
      {mark.text && <small>{mark.text}</small>}
    </span>
  );
}

/** Shows the points, locks and dates of one trait. If no trait is given, it shows those of the character. */
export function Marks({ character, trait }: { character: CharacterSnapshot; trait?: string }): ReactNode {
  const marks = character.marks.filter((mark) => mark.trait === trait);
  return (
    marks.length > 0 && (
      <span className="marks">
        {marks.map((mark) => (
          <MarkChip key={mark.label} mark={mark} />
        ))}
      </span>
    )
  );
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
