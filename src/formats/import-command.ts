import type { SkillList } from "../campaign/basics/skills.js";
import { correctionOf, type TallyView } from "../campaign/contract/tallies.js";
import type { CharacterSnapshot } from "../engine/views.js";
import type { Command } from "../rules.js";
import type { Card } from "./reading.js";
import { namesakeOf, updateOf } from "./updating.js";

/**
 * Builds a single command that imports characters with their points, so that one undo reverses the import.
 * Characters already in `updating` are updated instead.
 */
export function importCommand(
  cards: readonly Pick<Card, "character" | "counts" | "addedNotes">[],
  tallies: readonly TallyView[],
  source?: string,
  updating?: { sheets: readonly CharacterSnapshot[]; skills: SkillList },
): Command {
  const sheets = updating?.sheets ?? [];
  const corrections = cards.flatMap((card) => {
    const sheet = namesakeOf(sheets, card);
    if (updating && sheet) return updateOf(sheet, card, tallies, updating.skills).corrections;
    return card.counts.flatMap(({ label, trait, value }) => {
      const tally = tallies.find((some) => some.label === label);
      const correction = tally && correctionOf(tally, trait, undefined, value);
      return correction ? { ...correction, character: card.character.name } : [];
    });
  });
  const characters = cards.filter((card) => !namesakeOf(sheets, card)).map(({ character }) => character);
  return characters.length > 0
    ? { type: "characters.import", characters, source, corrections }
    : { type: "batch", title: "Sheets are updated from a file", commands: corrections };
}
