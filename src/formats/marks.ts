import type { SkillList } from "../campaign/basics/skills.js";
import { singular } from "../campaign/basics/wording.js";
import type { Mark } from "../campaign/contract/system.js";
import { signed } from "../dice/throw.js";
import type { CharacterSnapshot, Snapshot } from "../engine/views.js";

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

type Levels = Pick<CharacterSnapshot, "attributes" | "further" | "skills">;

/** The six scores of the UPP, and then the further ones. */
export function scoresOf({
  attributes,
  further,
}: Omit<Levels, "skills">): [attribute: string, score: number][] {
  return Object.entries({ ...attributes, ...further });
}

/** The scores and the skill levels that are on the sheet, by trait. */
export function levelsOf(sheet: Levels): Map<string, number> {
  return new Map([...scoresOf(sheet), ...Object.entries(sheet.skills)]);
}

/** Returns a score or a level, which may be the 0 that a group or a speciality implies. */
export function levelIn(sheet: Levels, trait: string, skillList: SkillList): number | undefined {
  return (
    levelsOf(sheet).get(trait) ?? (skillList.isImplied(trait, Object.keys(sheet.skills)) ? 0 : undefined)
  );
}

/** Writes the UPP with any further scores, as in "787A9C PSI 9". */
export function writeScores({ upp, further }: Pick<CharacterSnapshot, "upp" | "further">): string {
  return [upp, ...Object.entries(further).flat()].join(" ");
}

/** Writes what an attribute adds to a task throw, as in "DM +1". Returns undefined if the edition adds nothing. */
export function writeAttributeDm({ dms }: Pick<CharacterSnapshot, "dms">, trait: string): string | undefined {
  const dm = Object.hasOwn(dms, trait) ? dms[trait] : undefined;
  return dm === undefined ? undefined : `DM ${signed(dm)}`;
}

/** Lists a campaign's further attributes. */
export function furtherAttributesOf({ settings }: Pick<Snapshot, "settings">): string[] {
  return Array.isArray(settings.furtherAttributes) ? settings.furtherAttributes : [];
}
