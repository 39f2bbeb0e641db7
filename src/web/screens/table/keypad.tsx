import type { ReactNode } from "react";
import { Link } from "wouter";
import type { SkillList } from "../../../campaign/basics/skills.js";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { levelIn, scoresOf } from "../../../formats/marks.js";
import { useOverlay } from "../../actions/overlay.js";
import { useSkillList } from "../../api/reads.js";
import { Button } from "../../parts/button.js";
import { Marks, skillsOf } from "../../parts/marks.js";
import { cardKeysAt } from "../../systems/running-screens.js";
import { useTable } from "../../table.js";
import { SkillSearch } from "../character/traits.js";

/** More keys would push the rest of the party off the screen. The search finds the other skills. */
const MOST_SKILLS = 12;

/**
 * Lists recently thrown skills first, and then the highest. A skill that is not held gets a key only if it
 * was the last one thrown.
 */
function skillKeys(
  character: CharacterSnapshot,
  skillList: SkillList,
): [skill: string, level: number | undefined][] {
  const scores = new Map(scoresOf(character));
  const held = skillsOf(character, skillList).filter(([, level]) => level !== undefined);
  const best = held.sort(([, one = 0], [, other = 0]) => other - one).map(([skill]) => skill);
  const recent = character.recent.filter((trait) => !scores.has(trait));
  const shown = recent.filter((skill, place) => place === 0 || best.includes(skill));
  return [...new Set([...shown, ...best])]
    .slice(0, MOST_SKILLS)
    .map((skill) => [skill, levelIn(character, skill, skillList)]);
}

/** The card of a character that this user can act for. Each trait is a key that opens its throw. */
export function Keypad({ character, facts }: { character: CharacterSnapshot; facts: string }): ReactNode {
  const table = useTable();
  const overlay = useOverlay();
  const skillList = useSkillList();
  const { id, name, npc } = character;
  const key = ([trait, level]: [string, number | undefined]): ReactNode => (
    <button
      key={trait}
      type="button"
      className="key"
      aria-label={`Throw ${trait}${level === undefined ? "" : ` ${level}`} for ${name}`}
      onClick={() => overlay.show({ kind: "trait", character: id, trait, isBrief: true })}
    >
      <span>{trait}</span> <b>{level ?? "–"}</b>
    </button>
  );
  return (
    <li className="card keypad">
      <div className="who">
        <Link href={table.screen(`/characters/${id}`)}>
          <span>
            <b>{name}</b> <Marks character={character} />
          </span>{" "}
          <small>{facts}</small>
        </Link>
        {!npc &&
          cardKeysAt(table).map((cardKey) => (
            <Button
              key={cardKey.label}
              tone="quiet"
              aria-label={`${cardKey.title} for ${name}`}
              onClick={() => overlay.show({ kind: "key", character: id, cardKey, isBrief: true })}
            >
              {cardKey.label}
            </Button>
          ))}
      </div>
      <div className="scores">{scoresOf(character).map(key)}</div>
      <div className="keys">
        {skillKeys(character, skillList).map(key)}
        <SkillSearch character={character} label={`Another skill for ${name}`} isBrief />
      </div>
    </li>
  );
}
