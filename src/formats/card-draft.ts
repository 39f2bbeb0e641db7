import { HIGHEST_SCORE } from "../campaign/basics/attributes.js";
import { LIMITS } from "../campaign/basics/limits.js";
import { printable } from "../campaign/basics/plain-text.js";
import type { SkillList } from "../campaign/basics/skills.js";
import { listed } from "../campaign/basics/wording.js";
import type { Count } from "../campaign/contract/tallies.js";
import { findAttribute } from "../campaign/traits/attributes.js";
import type { FileRules } from "./file-rules.js";
import type { FileTally } from "./house-tallies.js";
import { isFamiliar } from "./notes/words.js";
import type { Card, Flag, FoundCharacter, Mend, Piece, Reading, Remark } from "./reading.js";
import { excerpt, withinReason } from "./remarks.js";
import { UniqueNames } from "./unique-names.js";

const MOST_FLAGS = 50;

/** A character card under construction. The reader of each format fills one in. */
export class CardDraft {
  readonly facts: Omit<FoundCharacter, "skills"> = { name: "", upp: "", status: "active" };
  source: Piece[] = [];
  readonly #skills = new Map<string, { name: string; level: number; where: string }>();
  readonly #counts = new Map<string, Count>();
  readonly #flags: Flag[] = [];
  readonly #notes: string[] = [];
  readonly #list: SkillList;

  constructor(
    readonly where: string,
    readonly rules: FileRules,
  ) {
    this.#list = rules.edition.skills;
  }

  flag(where: string, message: string, mend?: Mend): void {
    if (this.#flags.length < MOST_FLAGS) this.#flags.push({ where, message, ...(mend && { mend }) });
  }

  fault(where: string, message: string): undefined {
    if (this.#flags.length < 2 * MOST_FLAGS) this.#flags.push({ where, message, isFault: true });
  }

  levelOf(written: string): number | undefined {
    return this.#skills.get(this.#list.keyOf(written))?.level;
  }

  setSkill(written: string, level: number, where = this.where): void {
    const earlier = this.#skills.get(this.#list.keyOf(written));
    // One skill over the limit is kept, which is enough to get the sheet refused.
    if (earlier || this.#skills.size <= LIMITS.skills)
      this.#skills.set(this.#list.keyOf(written), {
        name: this.#list.spell(written),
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
        `${this.#list.spell(written)} is listed twice, at ${earlier} and ${level}. Level ${kept} is kept.`,
      );
  }

  /** Keeps something for which the campaign has no place in the referee's notes. */
  addNote(where: string, note: string, advice = ""): void {
    const line = printable(note).replace(/\s+/g, " ");
    if (this.#notes.length >= MOST_FLAGS || this.#notes.includes(line)) return;
    this.#notes.push(line);
    this.flag(where, `${excerpt(line)} goes into the notes.${advice}`);
  }

  /** The first score that is given for an attribute counts. */
  addFurther(where: string, name: string, score: number): void {
    if (score < 0 || score > HIGHEST_SCORE)
      this.flag(where, `${name} ${score} is left out, since a score is from 0 to ${HIGHEST_SCORE}.`);
    else if (this.rules.settings.furtherAttributes.includes(name))
      this.facts.further = { ...this.facts.further, [name]: this.facts.further?.[name] ?? score };
    else if (score > 0)
      this.addNote(
        where,
        `${name} ${score}`,
        ` To keep it as a score, first add ${name} to the further attributes in Rules.`,
      );
  }

  /** A table that had no further attributes may have kept PSI as a skill. */
  #takeScoresFromSkills(): void {
    for (const [key, { name, level, where }] of this.#skills) {
      const further = findAttribute(this.rules.settings, name);
      if (!further) continue;
      this.#skills.delete(key);
      this.addFurther(where, further, level);
      this.flag(where, `The skill ${name}-${level} is taken as the attribute ${further}.`);
    }
  }

  addTally({ label }: FileTally, value: Count["value"], written?: string): void {
    const trait = written && (findAttribute(this.rules.settings, written) ?? this.#list.spell(written));
    if (this.#counts.size < 3 * LIMITS.skills)
      this.#counts.set(`${label}\n${this.#list.keyOf(trait ?? "")}`, {
        label,
        ...(trait && { trait }),
        value,
      });
  }

  /**
   * An unknown skill that resembles a known one gets its own flag, as a likely typo. The rest share one flag.
   */
  #unknownSkills(): Flag[] {
    const unknown = [...this.#skills.values()].filter(
      ({ name }) => !this.#list.find(name) && !this.#list.groupOf(name),
    );
    const slips = unknown.slice(0, MOST_FLAGS).flatMap(({ name, level, where }): Flag[] => {
      const meant =
        this.#list.counterpartOf(name) ?? (isFamiliar(name) ? undefined : this.#list.nearest(name));
      if (!meant || this.levelOf(meant) !== undefined) return [];
      const message = `"${name}" is not a skill in ${this.rules.edition.name}, and is kept as written. The nearest known one is ${meant}.`;
      return [
        { where, message, mend: { label: `Make it ${meant}`, skills: { [name]: null, [meant]: level } } },
      ];
    });
    const rest = unknown.filter(({ name }) => !slips.some(({ mend }) => mend?.skills?.[name] === null));
    const message = `Kept as written, though not in ${this.rules.edition.name}: ${listed(rest.map(({ name }) => name))}.`;
    return rest[0] ? [...slips, { where: rest[0].where, message }] : slips;
  }

  finish(names: UniqueNames): Card {
    this.#takeScoresFromSkills();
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
    const notes = [this.facts.notes ?? [], ...this.#notes].flat().join("\n").slice(0, LIMITS.notesLength);
    return {
      character: { ...this.facts, name, skills, ...(this.#notes.length > 0 && { notes }) },
      ...(this.#notes.length > 0 && { addedNotes: this.#notes }),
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
