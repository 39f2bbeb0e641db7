import { singular } from "../campaign/basics/wording.js";
import type { Mark } from "../campaign/contract/system.js";
import type { CharacterSnapshot } from "../engine/views.js";

/** Lists the traits that have a mark, such as points or a lock. */
export function markedTraits({ marks }: Pick<CharacterSnapshot, "marks">): string[] {
  return [...new Set(marks.flatMap(({ trait }) => trait ?? []))];
}

/** Writes "3 ticks", "1 tick" or "locked until 183-1105". A label with `outOf` is never made singular. */
export function writeMark({ label, value, outOf, text }: Mark): string {
  if (text !== undefined) return text;
  if (typeof value === "string") return `${label} ${value}`;
  return `${value} ${value === 1 && outOf === undefined ? singular(label) : label}`;
}

/** Writes the marks on a trait, or the character's own marks if no trait is given. */
export function writeMarks({ marks }: Pick<CharacterSnapshot, "marks">, trait?: string): string {
  return marks
    .filter((mark) => mark.trait === trait)
    .map(writeMark)
    .join(", ");
}

/** The scores and the skill levels, by trait. */
export function levelsOf({
  attributes,
  skills,
}: Pick<CharacterSnapshot, "attributes" | "skills">): Map<string, number> {
  return new Map(Object.entries({ ...attributes, ...skills }));
}
