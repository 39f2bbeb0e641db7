import {
  ATTRIBUTES,
  FURTHER_NAME,
  HIGHEST_SCORE,
  isAttribute,
  readUpp,
  uppOfScores,
} from "../../campaign/basics/attributes.js";
import { COLOURS } from "../../campaign/basics/colours.js";
import { DAYS_A_YEAR } from "../../campaign/basics/dates.js";
import { LIMITS } from "../../campaign/basics/limits.js";
import { tidy } from "../../campaign/basics/names.js";
import { CONTROL } from "../../campaign/basics/plain-text.js";
import { figure } from "../../campaign/basics/wording.js";
import { CardDraft } from "../card-draft.js";
import { type FileRules, furtherNamed } from "../file-rules.js";
import { takeSkillList } from "../notes/held-skills.js";
import { takeTallies } from "../notes/tally-lists.js";
import { tokensOf } from "../notes/tokens.js";
import type { Piece, Role } from "../reading.js";
import { excerpt } from "../remarks.js";
import { holdsSurname } from "../surnames.js";
import { type Topic, tallyHeaded } from "../topics.js";
import { type Cell, placeIn, type Sheet, textOf, wholeTextOf } from "./sheet.js";
import { readUppCell } from "./upp-cell.js";

export interface Column {
  index: number;
  heading: string;
  /** "level" is for the levels of the skill that heads it. Without any, it is passed over. */
  fact?: Topic;
}

const NOTHING = /^(?:[\p{Pd}?.]*|n\/?a|none|null|unknown)$/iu;
const YES = /^(?:y|yes|x|1|true|npc|[✓✔☑✅]\ufe0f?)$/i;
const ROLES: Partial<Record<Topic, Role>> = {
  name: "name",
  given: "name",
  family: "name",
  upp: "upp",
  further: "upp",
  age: "age",
  skills: "skill",
  level: "skill",
};

/** A skill's level. Half a level is 0, and nothing or less than 0 means that it is not held. */
export function levelIn(text: string): number | undefined {
  if (NOTHING.test(text)) return -1;
  if (/^(?:½|1\/2|0?[.,]50*)$/.test(text)) return 0;
  return /^[+-]?\d{1,2}(?:[.,]0+)?$/.test(text) ? Number.parseInt(text, 10) : undefined;
}

/** The headings of the columns that say how a character is shown. Only a roster has them, so they are not topics. */
export const LOOKS = { description: /^description$/i, colour: /^colou?r$/i };

/** One character's cells. */
export class Row {
  readonly #card: CardDraft;

  constructor(
    private readonly sheet: Sheet,
    private readonly index: number,
    private readonly columns: readonly Column[],
    rules: FileRules,
  ) {
    this.#card = new CardDraft(placeIn(sheet, index), rules);
  }

  /** One who has skills but no UPP still gets a card, to mend. */
  isCharacter(): boolean {
    const isTelling = (fact: Topic | undefined): boolean =>
      fact === "upp" || fact === "skills" || isAttribute(fact ?? "");
    return this.columns.some((column) => isTelling(column.fact) && this.#filled(column) !== undefined);
  }

  read(): CardDraft {
    const card = this.#card;
    for (const column of this.columns)
      if (column.fact && CONTROL.test(textOf(this.#cell(column))))
        this.#fault(
          column,
          `${excerpt(textOf(this.#cell(column)))} holds a control character. Type the cell again.`,
        );
    const [given, family] = [this.#text("name") || this.#text("given"), this.#text("family")];
    const facts = {
      name: tidy(holdsSurname(given, family) ? given : `${given} ${family}`),
      upp: this.#upp(),
      age: this.#number(
        this.#column("age"),
        /^(\d+)(?:[.,]\d{1,2})?(?: ?y\w*\.?(?: old)?)?$/i,
        0,
        LIMITS.age,
        "age",
      ),
      birthday: this.#number(
        this.#column("birthday"),
        /^(?:day )?(\d{1,3})(?:[.,]0+|[/\p{Pd}]\d{4})?$/iu,
        1,
        DAYS_A_YEAR,
        "birthday",
      ),
      player: tidy(this.#text("player")) || undefined,
      notes: this.#text("notes").replace(/\r\n?/g, "\n") || undefined,
      npc: YES.test(this.#text("npc")) || undefined,
      status: this.#status(),
      description: this.#look(LOOKS.description, (text) =>
        text.length <= LIMITS.nameLength && !CONTROL.test(text) ? text : undefined,
      ),
      colour: this.#look(LOOKS.colour, (text) => COLOURS.find((colour) => colour === text.toLowerCase())),
    };
    Object.assign(
      card.facts,
      Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)),
    );
    for (const column of this.columns) if (this.#filled(column) !== undefined) this.#take(column);
    card.source = this.columns.flatMap((column) => this.#pieces(column));
    return card;
  }

  #pieces(column: Column): Piece[] {
    const { heading, fact } = column;
    const text = textOf(this.#cell(column)).slice(0, 1_000);
    const role = fact === undefined ? "unused" : (ROLES[isAttribute(fact) ? "upp" : fact] ?? "other");
    return text ? [{ text: heading && `${heading}: ` }, { text, role }, { text: "\n" }] : [];
  }

  #take(column: Column): void {
    const [card, where, text] = [this.#card, this.#where(column), textOf(this.#cell(column))];
    const tally = column.fact === "tally" ? tallyHeaded(column.heading) : undefined;
    if (column.fact === "skills") takeSkillList(card, where, text);
    if (column.fact === "further") this.#takeFurther(column, text);
    if (tally?.byTrait) takeTallies(card, where, tally, tokensOf(text));
    else if (tally) {
      const form = new RegExp(String.raw`^\+?(\d+)(?:[.,]0{1,2})?(?: ?${tally.heading})?$`, "i");
      card.addTally(tally, this.#number(column, form, 0, 1_000_000, tally.heading) ?? 0);
    }
    if (column.fact !== "level") return;
    const level =
      levelIn(text) ??
      this.#fault(column, `The level of ${column.heading} must be a number, but is ${excerpt(text)}.`);
    if (level !== undefined && level >= 0) card.addSkill(where, column.heading, level);
  }

  /** Takes the score under a heading such as PSI, or a list such as "PSI 9, LCK 7". */
  #takeFurther(column: Column, text: string): void {
    const headed = furtherNamed(this.#card.rules, column.heading);
    for (const item of headed ? [text] : text.split(/[,;]/).filter((some) => some.trim())) {
      const [, name = "", written = item] = headed ? [] : (/^\s*(\p{L}+)[\s:=-]*(.*)$/u.exec(item) ?? []);
      const attribute = headed ?? furtherNamed(this.#card.rules, name) ?? name.toUpperCase();
      if (!FURTHER_NAME.test(attribute) || isAttribute(attribute)) {
        this.#fault(
          column,
          `${excerpt(item.trim())} is not a further attribute with its score, such as PSI 9.`,
        );
        continue;
      }
      const score = this.#score(column, written.trim());
      if (score !== undefined) this.#card.addFurther(this.#where(column), attribute, score);
    }
  }

  #score(column: Column | undefined, text: string): number | undefined {
    const written = /^(\d{1,2}|[A-HJ-NP-Z])(?:[.,]0+| ?\(.{1,5}\))?$/i.exec(text)?.[1] ?? "?";
    const score = /\d/.test(written) ? Number(written) : readUpp(written).STR;
    if (score >= 0 && score <= HIGHEST_SCORE) return score;
    return this.#fault(
      column,
      `An attribute is a score from 0 to ${HIGHEST_SCORE}, but this is ${text ? excerpt(text) : "empty"}.`,
    );
  }

  /** The six scores stand in for a UPP that the spreadsheet has spoilt. */
  #upp(): string | undefined {
    const column = this.#column("upp");
    const [cell, scores] = [this.#filled(column), this.#scores()];
    if (cell === undefined && scores === undefined)
      this.#card.flag(this.#card.where, "No UPP was found for this character.");
    if (cell === undefined) return scores;
    const read = readUppCell(cell);
    if ("fault" in read) return scores ?? this.#fault(column, read.fault);
    if (scores && scores !== read.upp)
      this.#fault(
        column,
        `The UPP is ${read.upp}, but the six attributes make ${scores}. Mend or empty one of them.`,
      );
    if (read.psi !== undefined) this.#card.addFurther(this.#where(column), "PSI", read.psi);
    if (read.recovered)
      this.#card.flag(
        this.#where(column),
        `The spreadsheet made the number ${textOf(cell)} of this UPP, which can only have been ${read.upp}.`,
      );
    return read.upp;
  }

  #scores(): string | undefined {
    const columns = ATTRIBUTES.map((attribute) => this.#column(attribute));
    if (columns.includes(undefined) || columns.every((column) => this.#filled(column) === undefined))
      return undefined;
    const scores = columns.flatMap((column) => this.#score(column, textOf(this.#cell(column))) ?? []);
    return scores.length === ATTRIBUTES.length ? uppOfScores(scores) : undefined;
  }

  /** Reads the cell under such a heading. A value that `read` has no use for is passed over with a flag. */
  #look<Value>(heading: RegExp, read: (text: string) => Value | undefined): Value | undefined {
    const column = this.columns.find((some) => heading.test(some.heading));
    const text = tidy(textOf(this.#filled(column)));
    const value = text ? read(text) : undefined;
    if (text && value === undefined)
      this.#card.flag(this.#where(column), `${column?.heading} ${excerpt(text)} is passed over.`);
    return value;
  }

  #status(): "dead" | "retired" | undefined {
    const column = this.#column("status");
    const text = textOf(this.#filled(column));
    const isDead = YES.test(this.#text("dead")) || /^(?:n|no|0|false)$/i.test(this.#text("alive"));
    if (isDead || /^(?:dead|deceased|killed|kia|†)/i.test(text)) return "dead";
    if (/^retired/i.test(text)) return "retired";
    if (!/^(?:active|alive|)$/i.test(text))
      this.#card.flag(this.#where(column), `The status ${excerpt(text)} is taken as active.`);
    return undefined;
  }

  #number(
    column: Column | undefined,
    form: RegExp,
    min: number,
    max: number,
    label: string,
  ): number | undefined {
    const cell = this.#filled(column);
    if (cell === undefined) return undefined;
    const number = Number(form.exec(textOf(cell))?.[1]);
    const wanted = `The ${label} must be a whole number from ${min} to ${figure(max)}`;
    return number >= min && number <= max
      ? number
      : this.#fault(column, `${wanted}, but is ${excerpt(textOf(cell))}.`);
  }

  #column(fact: Topic): Column | undefined {
    return this.columns.find((column) => column.fact === fact);
  }

  #cell(column: Column | undefined): Cell | undefined {
    return column && this.sheet.rows[this.index]?.[column.index];
  }

  #text(fact: Topic): string {
    return wholeTextOf(this.#cell(this.#column(fact))).replace(new RegExp(CONTROL, "gu"), "");
  }

  #filled(column: Column | undefined): Cell | undefined {
    const cell = this.#cell(column);
    return NOTHING.test(textOf(cell)) ? undefined : cell;
  }

  #where(column: Column | undefined): string {
    return placeIn(this.sheet, this.index, column?.index);
  }

  #fault(column: Column | undefined, message: string): undefined {
    return this.#card.fault(this.#where(column), message);
  }
}
