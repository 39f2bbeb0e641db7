import { attributeNamed } from "../../campaign/basics/attributes.js";
import { nameKey } from "../../campaign/basics/names.js";
import type { SkillList } from "../../campaign/basics/skills.js";

// Finds the names that a few typed letters could mean.

/** Accents are dropped, so that "zoe" finds Zoë. */
function wordsOf(text: string): string[] {
  return nameKey(text)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .split(/[\s()\p{Pd}]+/u)
    .filter(Boolean);
}

type Fit = (typed: string[], name: string[]) => boolean;

const isWholeName: Fit = (typed, name) => typed.join("") === name.join("");

const hasWholeWords: Fit = (typed, name) =>
  typed.length <= name.length && typed.every((word) => name.includes(word));

/** A number must be typed whole, or the 6 of a die could be taken for the start of "Unit 66". */
const hasBeginnings: Fit = (typed, name) =>
  typed.length <= name.length &&
  typed.every((word) => name.some((own) => (/^\d+$/.test(word) ? own === word : own.startsWith(word))));

/** The items whose names fit best: by the whole name, or else by whole words, or else by their beginnings. */
export function bestMatches<Item>(
  typed: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Item[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  for (const fits of [isWholeName, hasWholeWords, hasBeginnings]) {
    const found = items.filter((item) => fits(words, wordsOf(nameOf(item))));
    if (found.length > 0) return found;
  }
  return [];
}

/** A match on the character's card is preferred to a skill that the character does not hold. */
export function traitsMeant(typed: string, onCard: readonly string[], skillList: SkillList): string[] {
  const known = attributeNamed(typed) ?? skillList.find(typed);
  const isKnownAndHeld = known !== undefined && onCard.includes(known);
  const whole = onCard.find((name) => nameKey(name) === typed) ?? (isKnownAndHeld ? known : undefined);
  if (whole !== undefined) return [whole];
  const held = bestMatches(typed, onCard, String);
  if (held.length > 0) return held;
  return known === undefined ? bestMatches(typed, skillList.names, String) : [known];
}
