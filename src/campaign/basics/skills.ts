import { nameKey, nearest, tidy } from "./names.js";

export interface KnownSkill {
  readonly name: string;
  /** The broader skill of which this one is a member. */
  readonly cascadeOf?: string;
  /** Other spellings, which are stored as `name`. */
  readonly aliases?: readonly string[];
  /**
   * The name of this skill in other editions. It is suggested but never replaced, because the table may mean a
   * different skill.
   */
  readonly counterpart?: string;
}

export const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** An edition's skills, and the ways in which people spell them. A name that is not listed is a valid skill too. */
export class SkillList {
  readonly names: readonly string[];
  readonly #bySpelling = new Map<string, KnownSkill>();
  readonly #byCounterpart = new Map<string, string>();

  constructor(readonly entries: readonly KnownSkill[]) {
    this.names = entries.map(({ name }) => name);
    for (const skill of entries) {
      for (const spelling of [skill.name, ...(skill.aliases ?? [])])
        this.#bySpelling.set(lettersOf(spelling), skill);
      if (skill.counterpart) this.#byCounterpart.set(lettersOf(skill.counterpart), skill.name);
    }
  }

  /** Whether a skill is the cascade itself or one of its members, at any depth. */
  belongsTo(skill: string, cascade: string): boolean {
    const parent = this.#bySpelling.get(lettersOf(skill))?.cascadeOf;
    return skill === cascade || (parent !== undefined && this.belongsTo(parent, cascade));
  }

  /** Returns the listed name for any spelling of a skill, including the form "Cascade (Member)". */
  find(written: string): string | undefined {
    const plain = this.#bySpelling.get(lettersOf(written));
    if (plain) return plain.name;
    const [, outer = "", inner = ""] = /^([^()]+)\(([^()]+)\)$/.exec(written.trim()) ?? [];
    const cascade = this.#bySpelling.get(lettersOf(outer));
    const member = this.#bySpelling.get(lettersOf(inner));
    return cascade && member && this.belongsTo(member.name, cascade.name) ? member.name : undefined;
  }

  /** Returns the listed name, or the name as written if it is not listed. */
  spell(written: string): string {
    return this.find(written) ?? tidy(written);
  }

  /**
   * Returns a key that all spellings of one skill share. It ignores letter case, and any spaces, hyphens and brackets
   * between words.
   */
  keyOf(written: string): string {
    return nameKey(this.spell(written))
      .replace(/(?<=[\p{L}\p{N})]) ?[([_-] ?(?=\p{L})|[)\]]$/gu, " ")
      .replace(/(?<=\p{L}) +(?=\p{L}|$)/gu, "");
  }

  /** Returns the listed skill that another edition knows by this name. */
  counterpartOf(written: string): string | undefined {
    return this.#byCounterpart.get(lettersOf(written));
  }

  /** Returns the listed skill that an unlisted name was most likely meant to be. */
  nearest(written: string): string | undefined {
    return this.counterpartOf(written) ?? nearest(written, this.names);
  }
}
