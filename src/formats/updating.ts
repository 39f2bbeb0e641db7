import { attributeNamed } from "../campaign/basics/attributes.js";
import { nameKey, nearest } from "../campaign/basics/names.js";
import type { SkillList } from "../campaign/basics/skills.js";
import { type Count, correctionOf, type TallyView } from "../campaign/contract/tallies.js";
import type { Suggestion } from "../campaign/contract/turn.js";
import type { CharacterSnapshot } from "../engine/views.js";
import type { Card } from "./reading.js";

type Found = Pick<Card, "character" | "counts" | "addedNotes">;

/** What importing a file would change on an existing character's sheet. */
export interface Update {
  /** Each difference in words, such as "Pilot from 1 to 2". */
  differences: string[];
  corrections: Suggestion[];
}

export function namesakeOf(
  sheets: readonly CharacterSnapshot[],
  { character }: Pick<Found, "character">,
): CharacterSnapshot | undefined {
  return sheets.find(({ name }) => nameKey(name) === nameKey(character.name));
}

const wordsOf = (name: string): string[] => nameKey(name).match(/[\p{L}\p{N}]+/gu) ?? [];
const isPartOf = (one: string, other: string): boolean =>
  wordsOf(one).every((word) => wordsOf(other).includes(word));

/** If a character would be imported as new, flags each existing sheet that has a similar name. */
export function nearNamesakes(
  sheets: readonly CharacterSnapshot[],
  character: Found["character"],
): Card["flags"] {
  if (namesakeOf(sheets, { character })) return [];
  const meant = nearest(
    character.name,
    sheets.map(({ name }) => name),
  );
  return sheets
    .filter(({ name }) => name === meant || isPartOf(name, character.name) || isPartOf(character.name, name))
    .map(({ name }) => ({
      where: "the name",
      message: `${character.name} would arrive as someone new, beside ${name}.`,
      mend: { label: `I meant ${name}`, name },
    }));
}

/** Each trait whose value differs, in the sheet's spelling if it has the trait. */
function differing<Value>(
  list: SkillList,
  held: [string | undefined, Value][],
  found: [string | undefined, Value][],
): [string | undefined, Value?, Value?][] {
  const keyOf = (trait = ""): string => attributeNamed(trait) ?? list.keyOf(trait);
  const [before, after] = [held, found].map(
    (pairs) => new Map(pairs.map(([trait, value]) => [keyOf(trait), value])),
  );
  const traits = new Map([...found, ...held].map(([trait]) => [keyOf(trait), trait]));
  return [...traits].flatMap(([key, trait]): [string | undefined, Value?, Value?][] =>
    before?.get(key) === after?.get(key) ? [] : [[trait, before?.get(key), after?.get(key)]],
  );
}

const inWords = (what: string, from: unknown, to: unknown): string =>
  `${what} from ${from ?? "none"} to ${to ?? "none"}`;

/** A file's own notes replace the referee's. Lines that the import wrote are only added to them. */
function notesAfter({ notes }: CharacterSnapshot, { character, addedNotes = [] }: Found): string | undefined {
  if (!notes || character.notes !== addedNotes.join("\n")) return character.notes;
  return [notes, ...addedNotes.filter((line) => !notes.split("\n").includes(line))].join("\n");
}

/**
 * Anything that the file omits is left unchanged, such as the age, the skill list or a whole tally. An import
 * never makes a character active again.
 */
export function updateOf(
  sheet: CharacterSnapshot,
  card: Found,
  tallies: readonly TallyView[],
  list: SkillList,
): Update {
  const { character, counts } = card;
  const given = {
    ...character,
    notes: notesAfter(sheet, card),
    status: character.status === "active" ? undefined : character.status,
  };
  const facts = (["upp", "age", "birthday", "player", "status", "notes"] as const).filter(
    (key) => given[key] !== undefined && given[key] !== sheet[key],
  );
  const found = Object.entries(character.skills);
  // Foundry writes out the level 0 that a speciality gives, which is no news.
  const skills = (found.length > 0 ? differing(list, Object.entries(sheet.skills), found) : []).filter(
    ([skill = "", from, to]) =>
      from !== undefined ||
      to !== 0 ||
      !list.isImplied(
        skill,
        Object.keys(sheet.skills).filter((held) => held in character.skills),
      ),
  );
  const further = Object.entries(character.further ?? {}).filter(
    ([name, score]) => sheet.further[name] !== score,
  );
  const pairs = (all: readonly Count[], label: string): [string | undefined, Count["value"]][] =>
    all.filter((count) => count.label === label).map(({ trait, value }) => [trait, value]);
  const points = tallies
    .filter(({ label }) => counts.some((count) => count.label === label))
    .flatMap((tally) =>
      differing(list, pairs(sheet.marks, tally.label), pairs(counts, tally.label)).map((change) => ({
        tally,
        change,
      })),
    );

  const edit = {
    type: "character.edit",
    ...Object.fromEntries(facts.map((key) => [key, given[key]])),
    ...(further.length > 0 && { further: Object.fromEntries(further) }),
    skills: Object.fromEntries(skills.map(([skill, , level]) => [skill, level ?? null])),
  };
  return {
    differences: [
      ...facts.map((key) =>
        key === "notes" ? "the notes" : inWords(key === "upp" ? "UPP" : key, sheet[key], given[key]),
      ),
      ...further.map(([name, score]) => inWords(name, sheet.further[name], score)),
      ...skills.map(([skill = "", from, to]) => inWords(skill, from, to)),
      ...points.map(({ tally, change: [trait, from, to] }) =>
        inWords([trait ?? [], tally.label].flat().join(" "), from, to),
      ),
    ],
    corrections: [
      ...(facts.length + further.length + skills.length > 0 ? [edit] : []),
      ...points.flatMap(({ tally, change: [trait, from, to] }) => correctionOf(tally, trait, from, to) ?? []),
    ].map((correction) => ({ ...correction, character: sheet.id })),
  };
}
