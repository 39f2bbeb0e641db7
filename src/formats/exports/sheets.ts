import { writeDayOfYear } from "../../campaign/dates.js";
import { knownSkill } from "../../campaign/skills.js";
import type { CharacterSnapshot } from "../../engine/views.js";
import { escapeMarkdown } from "../markdown-text.js";
import { markedTraits, writeMarks } from "../marks.js";
import { quoteName } from "../quoted-names.js";
import type { FoundCharacter } from "../reading.js";
import { readStatLines } from "../stat-lines/read.js";

// A sheet is written plainly if Boxcars reads that back as the same character, and else with its names in quotes.

function essence({
  name,
  upp,
  age,
  birthday,
  status,
  skills,
  npc,
  player,
}: FoundCharacter | CharacterSnapshot): string {
  return JSON.stringify([name, upp, age ?? null, birthday, status, skills, npc === true, player ?? null]);
}

function readsBack(text: string, character: CharacterSnapshot): boolean {
  // After a neighbour, as in a file of several.
  const [neighbour, ...found] = readStatLines(`Name: "\\u01c2"\nUPP: 000000\n\n${text}`).characters;
  return neighbour?.status === "active" && found.map(essence).join() === essence(character);
}

/** `write` spells the skills that are not on the known list. */
export function skillItems({ skills }: CharacterSnapshot, write: (name: string) => string): string[] {
  return Object.entries(skills).map(
    ([skill, level]) => `${knownSkill(skill) ? skill : write(skill)}-${level}`,
  );
}

const when = (condition: unknown, line: string): string[] => (condition ? [line] : []);

function factsOf({ age, birthday, npc }: CharacterSnapshot): string[] {
  return [...when(age !== null, `Age ${age}`), `Birthday ${writeDayOfYear(birthday)}`, ...when(npc, "(NPC)")];
}

function labelledLines({ player, status }: CharacterSnapshot, write: (name: string) => string): string[] {
  return [
    ...when(player, `Player: ${write(player ?? "")}`),
    ...when(status !== "active", `Status: ${status}`),
  ];
}

export function writeStatLine(character: CharacterSnapshot): string {
  const { name, upp } = character;
  const sheet = (head: string[], write: (name: string) => string): string => {
    const skills = skillItems(character, write).join(", ");
    return `${[...head, ...when(skills, skills), ...labelledLines(character, write)].join("\n")}\n`;
  };
  const plain = sheet([[name, upp, ...factsOf(character)].join("  ")], String);
  return readsBack(plain, character)
    ? plain
    : sheet([`Name: ${quoteName(name)}`, [`UPP: ${upp}`, ...factsOf(character)].join("  ")], quoteName);
}

function advancementOf(character: CharacterSnapshot): string[] {
  const own = writeMarks(character);
  const traits = markedTraits(character).map((trait) => `${trait}: ${writeMarks(character, trait)}`);
  return [...when(own, own), ...traits];
}

export function writeMarkdownSheet(character: CharacterSnapshot): string {
  const { name, upp } = character;
  const list = (title: string, items: readonly string[]): string[] =>
    when(items.length > 0, `### ${title}\n\n${items.map((item) => `- ${item}`).join("\n")}`);
  const sheet = (title: string, write: (name: string) => string, advancement: readonly string[]): string =>
    `${[
      title,
      [[`UPP: ${upp}`, ...factsOf(character)].join(", "), ...labelledLines(character, write)]
        .map((line) => `- ${line}`)
        .join("\n"),
      ...list("Skills", skillItems(character, write)),
      ...list("Advancement", advancement.map(escapeMarkdown)),
    ].join("\n\n")}\n`;
  const plain = sheet(`## ${escapeMarkdown(name)}`, escapeMarkdown, advancementOf(character));
  if (readsBack(plain, character)) return plain;
  const quoted = (advancement: readonly string[]): string =>
    sheet(`## Character\n\n- Name: ${quoteName(name)}`, quoteName, advancement);
  return readsBack(quoted(advancementOf(character)), character)
    ? quoted(advancementOf(character))
    : quoted([]);
}
