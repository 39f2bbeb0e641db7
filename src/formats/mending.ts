import { attributeNamed, UPP_PATTERN } from "../campaign/basics/attributes.js";
import { LIMITS } from "../campaign/basics/limits.js";
import { nameKey, nearest, tidy } from "../campaign/basics/names.js";
import type { SkillList } from "../campaign/basics/skills.js";
import type { Card, FoundCharacter, Mend } from "./reading.js";
import { UniqueNames } from "./unique-names.js";

/** What a user has changed on a card. It says only that, so it still holds when the text gives more or less. */
export type Changes = Omit<Mend, "label"> &
  Pick<FoundCharacter, "npc" | "guest"> & {
    birthday?: number | null;
    player?: string | null;
    isSkipped?: boolean;
  };

export function combined(earlier: Changes, later: Changes): Changes {
  return {
    ...earlier,
    ...later,
    skills: { ...earlier.skills, ...later.skills },
    further: { ...earlier.further, ...later.further },
  };
}

function changed(values: Record<string, number> = {}, changes: Changes["skills"]): Record<string, number> {
  const entries = Object.entries({ ...values, ...changes });
  return Object.fromEntries(entries.flatMap(([name, value]) => (value === null ? [] : [[name, value]])));
}

export function mended(
  found: FoundCharacter,
  { isSkipped, skills, further, ...facts }: Changes,
): FoundCharacter {
  const { age, birthday, player, ...rest } = { ...found, ...facts };
  return {
    ...rest,
    age: age ?? undefined,
    birthday: birthday ?? undefined,
    player: player || undefined,
    further: changed(found.further, further),
    skills: changed(found.skills, skills),
  };
}

export function isInEffect({ label, ...changes }: Mend, character: FoundCharacter): boolean {
  return JSON.stringify(mended(character, changes)) === JSON.stringify(mended(character, {}));
}

/** Finds the listed skill at the end of "she learned Medical", and otherwise takes all the words. */
function skillIn(written: string, list: SkillList): string {
  const words = written.split(" ");
  return words.map((_, from) => list.find(words.slice(from).join(" "))).find(Boolean) ?? list.spell(written);
}

/** What a piece of unused text could be taken as. */
export function mendsFor(text: string, list: SkillList): Mend[] {
  const name = tidy(text.slice(0, 300));
  const upp = name.replace(/[ -]/g, "").toUpperCase();
  const age = /\b[1-9]\d\b/.exec(name)?.map(Number)[0];
  const levelled = [...name.matchAll(/(\p{L}[\p{L}\p{Pd} '/()]*?)[\p{Pd} :=+(]*(\d\d?)\b/gu)].map(
    ([, skill = "", level]): [string, number] => [skillIn(skill, list), Number(level)],
  );
  const bare = /^\p{L}\D*$/u.test(name)
    ? [0, 1].map((level): [string, number] => [skillIn(name, list), level])
    : [];
  const skills = [...levelled, ...bare].filter(
    ([skill]) => skill.split(" ").length <= 5 && skill.length <= LIMITS.nameLength && !attributeNamed(skill),
  );
  return [
    ...skills.map(([skill, level]) => ({ label: `Take ${skill}-${level}`, skills: { [skill]: level } })),
    ...(UPP_PATTERN.test(upp) && /\d/.test(upp) ? [{ label: `Make the UPP ${upp}`, upp }] : []),
    ...(age === undefined ? [] : [{ label: `Make the age ${age}`, age }]),
    ...(/\p{L}/u.test(name) && name.length <= LIMITS.nameLength
      ? [{ label: "Use it as the name", name }]
      : []),
  ];
}

/** The changes to one card, and what that card was when last seen. */
export interface Remembered {
  found: Pick<FoundCharacter, "name" | "upp" | "age" | "status">;
  /** The start of its source. */
  text: string;
  changes: Changes;
}

export function rememberedOf(
  { character: { name, upp, age, status }, source }: Card,
  changes: Changes,
): Remembered {
  const text = source.map((piece) => piece.text).join("");
  return { found: { name, upp, age, status }, text: text.slice(0, 200), changes };
}

/** What the text now says differently outranks an earlier change to the same thing. */
export function stillHolding({ found, changes }: Remembered, character: FoundCharacter): Changes {
  const isOutdated = (key: string): boolean =>
    key in found && Reflect.get(found, key) !== Reflect.get(character, key);
  return Object.fromEntries(Object.entries(changes).filter(([key]) => !isOutdated(key)));
}

/** Finds each card again after an edit of the text: by its source, its name, or its UPP and a name much like it. */
export function recalled(
  cards: readonly Card[],
  remembered: readonly Remembered[],
): (Remembered | undefined)[] {
  const left = new Set(remembered);
  const matches: (Remembered | undefined)[] = cards.map(() => undefined);
  const tests: ((now: Remembered, earlier: Remembered) => boolean)[] = [
    (now, earlier) => now.text === earlier.text && now.text !== "",
    (now, earlier) => now.found.name === earlier.found.name,
    ({ found }, earlier) =>
      found.upp === earlier.found.upp &&
      Boolean(nearest(found.name, [earlier.found.name]) ?? nearest(earlier.found.name, [found.name])),
  ];
  for (const isSame of tests)
    for (const [place, now] of cards.map((card) => rememberedOf(card, {})).entries()) {
      const match = matches[place] ?? [...left].find((earlier) => isSame(now, earlier));
      matches[place] = match;
      if (match) left.delete(match);
    }
  return matches;
}

/** The cards of several readings as those of one: nobody comes twice, and namesakes are numbered. */
export function together(cards: readonly Card[]): Card[] {
  const [seen, names] = [new Set<string>(), new UniqueNames()];
  return cards.flatMap((card) => {
    const key = `${card.character.upp} ${nameKey(card.character.name)}`;
    if (seen.has(key)) return [];
    seen.add(key);
    const { name, why } = names.claim(card.character.name);
    return why
      ? {
          ...card,
          character: { ...card.character, name },
          flags: [...card.flags, { where: "the name", message: why }],
        }
      : card;
  });
}
