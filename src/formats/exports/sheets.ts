import { isAttribute } from "../../campaign/basics/attributes.js";
import { writeDayOfYear } from "../../campaign/basics/dates.js";
import type { TallyView } from "../../campaign/contract/tallies.js";
import type { CharacterSnapshot } from "../../engine/views.js";
import { type FileTally, listFileTallies } from "../house-tallies.js";
import { escapeMarkdown } from "../markdown-text.js";
import { writeMarks } from "../marks.js";
import { readStatLines } from "../notes/read.js";
import { isFamiliar } from "../notes/words.js";
import { quoteName } from "../quoted-names.js";
import type { Card } from "../reading.js";
import { FILE_SKILLS } from "../skills.js";

// Writes character sheets as text. Names are put in quotes only if Boxcars would otherwise misread the sheet.

type Write = (name: string) => string;

const isListed = (trait: string): boolean => FILE_SKILLS.find(trait) === trait || isAttribute(trait);

/** Such as "Science (biology)". */
const isPlainButUnlisted = (trait: string): boolean =>
  !isListed(trait) && isFamiliar(trait) && /^\p{L}+(?: \p{L}+)*(?: ?\(\p{L}+(?: \p{L}+)*\))?$/u.test(trait);

/**
 * Writes one item in a list of skills or points. The name is quoted unless it can only be read as a skill.
 */
function item(trait: string, joint: string, value: string | number, isQuoted: boolean): string {
  const isPlain = isListed(trait) || (!isQuoted && isPlainButUnlisted(trait));
  return isPlain ? `${trait}${joint}${value}` : `${quoteName(trait)}-${value}`;
}

export const skillItems = ({ skills }: CharacterSnapshot, isQuoted = false): string[] =>
  Object.entries(skills).map(([skill, level]) => item(skill, "-", level, isQuoted));

/** "4", or "Pilot 4, Medical 3". */
export function writeTally({ marks }: CharacterSnapshot, { label }: FileTally, isQuoted = false): string {
  const own = marks.filter((mark) => mark.label === label && mark.value !== 0);
  return own
    .map(({ trait, value }) => (trait === undefined ? value : item(trait, " ", value, isQuoted)))
    .join(", ");
}

/** Lists the marks that another campaign cannot import, such as a programme's temporary bonus. */
export function writeUncarried({ marks }: CharacterSnapshot, tallies: readonly FileTally[]): string {
  const rest = marks.filter((mark) => !tallies.some(({ label }) => label === mark.label));
  return rest
    .map((mark) => [mark.trait ?? [], writeMarks({ marks: [mark] }, mark.trait)].flat().join(" "))
    .join("; ");
}

const when = (condition: unknown, line: string): string[] => (condition ? [line] : []);

function factsOf({ age, birthday, npc }: CharacterSnapshot): string[] {
  return [...when(age !== null, `Age ${age}`), `Birthday ${writeDayOfYear(birthday)}`, ...when(npc, "(NPC)")];
}

function labelledLines(
  character: CharacterSnapshot,
  tallies: readonly FileTally[],
  isQuoted: boolean,
  plainly: Write,
): string[] {
  const write = isQuoted ? quoteName : plainly;
  const { player, status } = character;
  const uncarried = writeUncarried(character, tallies);
  return [
    ...when(player, `Player: ${write(player ?? "")}`),
    ...when(status !== "active", `Status: ${status}`),
    ...tallies.flatMap((tally) => {
      const held = writeTally(character, tally, isQuoted);
      return when(held, `${tally.heading}: ${held}`);
    }),
    ...when(uncarried, `Not carried over: ${escapeMarkdown(uncarried)}`),
  ];
}

type Layout = (character: CharacterSnapshot, tallies: readonly FileTally[], isQuoted: boolean) => string;

const statLine: Layout = (character, tallies, isQuoted) => {
  const { name, upp } = character;
  const skills = skillItems(character, isQuoted).join(", ");
  const head = isQuoted
    ? [
        `Name: ${quoteName(name)}`,
        [`UPP: ${upp}`, ...factsOf(character)].join("  "),
        ...when(skills, `Skills: ${skills}`),
      ]
    : [[name, upp, ...factsOf(character)].join("  "), ...when(skills, skills)];
  return `${[...head, ...labelledLines(character, tallies, isQuoted, String)].join("\n")}\n`;
};

const markdownSheet: Layout = (character, tallies, isQuoted) => {
  const list = (items: readonly string[]): string => items.map((line) => `- ${line}`).join("\n");
  const skills = skillItems(character, isQuoted);
  const facts = [`UPP: ${character.upp}`, ...factsOf(character)].join(", ");
  return `${[
    `## ${isQuoted ? "Character" : escapeMarkdown(character.name)}`,
    list([
      ...when(isQuoted, `Name: ${quoteName(character.name)}`),
      facts,
      ...labelledLines(character, tallies, isQuoted, escapeMarkdown),
    ]),
    ...when(skills.length > 0, `### Skills\n\n${list(skills)}`),
  ].join("\n\n")}\n`;
};

function comparable(character: Card["character"] | CharacterSnapshot): string {
  const { name, upp, age, birthday, status, skills, npc, player } = character;
  return JSON.stringify([name, upp, age ?? null, birthday, status, skills, npc === true, player ?? null]);
}

/**
 * Shortens the skill list for a trial reading, which is slow. Listed and quoted skills always read back
 * correctly, so only enough of them are kept to form a list.
 */
function forTrial(character: CharacterSnapshot): CharacterSnapshot {
  const kept = Object.entries(character.skills).filter(
    ([skill], place) => place < 2 || isPlainButUnlisted(skill),
  );
  return { ...character, skills: Object.fromEntries(kept) };
}

function writeSheets(
  layout: Layout,
  characters: readonly CharacterSnapshot[],
  tallies: readonly FileTally[],
): string {
  const tried = characters.map(forTrial);
  let quoted = new Set<string>();
  const written = (some: readonly CharacterSnapshot[]): string =>
    some.map((character) => layout(character, tallies, quoted.has(character.id))).join("\n");
  // A misread name can also spoil the next character's sheet, so a second trial checks the quoted text.
  for (const isLastTrial of [false, true]) {
    const found = readStatLines(written(tried)).cards.map(({ character }) => comparable(character));
    const back = new Set(found);
    const lost = tried.filter((character) => !back.has(comparable(character)));
    if (lost.length === 0 && found.length === characters.length) break;
    quoted = new Set((isLastTrial ? tried : lost).map(({ id }) => id));
  }
  return written(characters);
}

export function writeStatLines(
  characters: readonly CharacterSnapshot[],
  tallies?: readonly TallyView[],
): string {
  return writeSheets(statLine, characters, listFileTallies(tallies));
}

export function writeMarkdownSheets(
  characters: readonly CharacterSnapshot[],
  tallies?: readonly TallyView[],
): string {
  return writeSheets(markdownSheet, characters, listFileTallies(tallies));
}
