import { attributeNamed } from "../campaign/basics/attributes.js";
import { LIMITS } from "../campaign/basics/limits.js";
import { listed } from "../campaign/basics/wording.js";
import type { Count } from "../campaign/contract/tallies.js";
import type { FileTally } from "./house-tallies.js";
import { isOfLaterEdition } from "./notes/words.js";
import type { Card, Flag, FoundCharacter, Mend, Piece, Reading, Remark } from "./reading.js";
import { withinReason } from "./remarks.js";
import { FILE_SKILLS } from "./skills.js";
import { UniqueNames } from "./unique-names.js";

const MOST_FLAGS = 50;

/** A character card under construction. The reader of each format fills one in. */
export class CardDraft {
  readonly facts: Omit<FoundCharacter, "skills"> = { name: "", upp: "", status: "active" };
  source: Piece[] = [];
  readonly #skills = new Map<string, { name: string; level: number; where: string }>();
  readonly #counts = new Map<string, Count>();
  readonly #flags: Flag[] = [];

  constructor(readonly where: string) {}

  flag(where: string, message: string, mend?: Mend): void {
    if (this.#flags.length < MOST_FLAGS) this.#flags.push({ where, message, ...(mend && { mend }) });
  }

  fault(where: string, message: string): undefined {
    if (this.#flags.length < 2 * MOST_FLAGS) this.#flags.push({ where, message, isFault: true });
  }

  levelOf(written: string): number | undefined {
    return this.#skills.get(FILE_SKILLS.keyOf(written))?.level;
  }

  setSkill(written: string, level: number, where = this.where): void {
    const earlier = this.#skills.get(FILE_SKILLS.keyOf(written));
    // One skill over the limit is kept, which is enough to get the sheet refused.
    if (earlier || this.#skills.size <= LIMITS.skills)
      this.#skills.set(FILE_SKILLS.keyOf(written), {
        name: FILE_SKILLS.spell(written),
        where,
        ...earlier,
        level,
      });
  }

  /** If a skill is listed twice, under any spelling, the higher level is kept. */
  addSkill(where: string, written: string, level: number): void {
    const earlier = this.levelOf(written);
    const kept = Math.max(level, earlier ?? 0);
    this.setSkill(written, kept, where);
    if (earlier !== undefined && earlier !== level)
      this.flag(
        where,
        `${FILE_SKILLS.spell(written)} is listed twice, at ${earlier} and ${level}. Level ${kept} is kept.`,
      );
  }

  addTally({ label }: FileTally, value: Count["value"], written?: string): void {
    const trait = written && (attributeNamed(written) ?? FILE_SKILLS.spell(written));
    if (this.#counts.size < 3 * LIMITS.skills)
      this.#counts.set(`${label}\n${FILE_SKILLS.keyOf(trait ?? "")}`, {
        label,
        ...(trait && { trait }),
        value,
      });
  }

  /**
   * An unknown skill that resembles a known one gets its own flag, as a likely typo. The rest share one flag.
   */
  #unknownSkills(): Flag[] {
    const unknown = [...this.#skills.values()].filter(({ name }) => !FILE_SKILLS.find(name));
    const slips = unknown.slice(0, MOST_FLAGS).flatMap(({ name, level, where }): Flag[] => {
      const meant =
        FILE_SKILLS.counterpartOf(name) ?? (isOfLaterEdition(name) ? undefined : FILE_SKILLS.nearest(name));
      if (!meant || this.levelOf(meant) !== undefined) return [];
      const message = `"${name}" is not a Classic Traveller skill, and is kept as written. The nearest known one is ${meant}.`;
      return [
        { where, message, mend: { label: `Make it ${meant}`, skills: { [name]: null, [meant]: level } } },
      ];
    });
    const rest = unknown.filter(({ name }) => !slips.some(({ mend }) => mend?.skills?.[name] === null));
    const message = `Kept as written, though not in Classic Traveller: ${listed(rest.map(({ name }) => name))}.`;
    return rest[0] ? [...slips, { where: rest[0].where, message }] : slips;
  }

  finish(names: UniqueNames): Card {
    const { name, why } = names.claim(this.facts.name);
    const skills = Object.fromEntries([...this.#skills.values()].map(({ name, level }) => [name, level]));
    const flags = [
      ...(why ? [{ where: this.where, message: why }] : []),
      ...this.#flags,
      ...(this.#skills.size === 0
        ? [{ where: this.where, message: `No skills were found for ${name}.` }]
        : []),
      ...this.#unknownSkills(),
    ];
    return {
      character: { ...this.facts, name, skills },
      counts: [...this.#counts.values()],
      source: this.source,
      flags,
    };
  }
}

export function readingOfCards(cards: Card[], remarks: readonly Remark[]): Reading {
  const characters = cards.map(({ character }) => character).filter(({ upp }) => upp !== "");
  return { characters, remarks: withinReason([...cards.flatMap(({ flags }) => flags), ...remarks]), cards };
}

/** `remarks` are about the file as a whole, and not about one card. */
export function readingOf(drafts: readonly CardDraft[], remarks: readonly Remark[] = []): Reading {
  const names = new UniqueNames();
  return readingOfCards(
    drafts.map((draft) => draft.finish(names)),
    remarks,
  );
}
