import { attributeNamed } from "../../campaign/basics/attributes.js";
import { weigh } from "./evidence.js";
import { couldBeSkill, nameOf } from "./skill-names.js";
import {
  closingOf,
  isMark,
  isSpacedDash,
  pastArrow,
  smallNumber,
  type Token,
  textOf,
  trimmed,
} from "./tokens.js";
import { hasSpecialities, isFamiliar, isListed, PROSE, RANKS } from "./words.js";

/** Something in a list that could be a skill. */
export interface Mention {
  name: string;
  /** Nothing if none is written. */
  level: number | undefined;
  tokens: Token[];
  /** For its own form alone. Where it stands adds to that, or takes away. */
  weight: number;
  /** Its specialities may follow on the lines below. */
  isHeading?: boolean;
}

/** For an untrained skill, and for one that only heads its specialities. */
export const NOT_HELD = -1;

/** In tokens. */
const LONGEST_NAME = 20;
const JOINTS = "-:=+|…";
const EDGES = `${JOINTS}./&*"'•>{}`;

const isJoint = (token: Token): boolean => isMark(token, JOINTS) || /^(?:level|lvl)$/.test(token.key);

/** A level as such, and no part of a date, a throw or a sum. */
function levelAt(tokens: readonly Token[], place: number): number | undefined {
  const [token, next, after] = [tokens[place], tokens[place + 1], tokens[place + 2]];
  const runsOn =
    next?.gap === "none" &&
    (isMark(next, "%+×") || (isMark(next, "./-") && after?.gap === "none" && /^\d/.test(after.key)));
  if (!token || token.role || runsOn) return undefined;
  return token.key === "½" || token.key === "1/2" ? 0 : smallNumber(token);
}

/** Reads a list from left to right. */
class List {
  readonly mentions: Mention[] = [];
  /** Words that no level has followed yet. */
  #pending: Token[] = [];
  /** The skill whose specialities are being listed. */
  #broad: string | undefined;
  /** What follows a level after a dash is a note on it, and a sentence is prose to its end. */
  #aside: "note" | "prose" | undefined;

  constructor(
    private readonly tokens: readonly Token[],
    broad: string | undefined,
    /** Nothing but skills is expected, so no rank or name is looked for before one. */
    private readonly isOfSkills: boolean,
  ) {
    this.#broad = broad;
    for (let place = 0; place < tokens.length; ) place = this.#step(place);
    this.#endItem();
  }

  /** Gives the place at which to go on. */
  #step(place: number): number {
    const { tokens } = this;
    const token = tokens[place];
    const [close, level] = [closingOf(tokens, place), levelAt(tokens, place)];
    if (!token) return place + 1;
    if (this.#pending.length > 2 * LONGEST_NAME) this.#pending = this.#pending.slice(-LONGEST_NAME);
    if (close !== undefined && !token.role) return this.#brackets(place, close);
    if (level !== undefined && this.#pending.some(({ kind }) => kind !== "mark")) {
      const latest = pastArrow(tokens, place);
      return this.#take(levelAt(tokens, latest) ?? level, place, latest + 1);
    }
    const [, stem, digit] = /^(\p{L}{3,})(\d)$/u.exec(token.text) ?? [];
    if (stem && !token.role && isFamiliar(`${textOf(this.#pending)} ${stem}`)) {
      this.#pending.push({ ...token, text: stem });
      return this.#take(Number(digit), place, place + 1);
    }
    if (token.role || this.#parts(place)) this.#endItem(token);
    else if (this.#isLabelEnd(place)) this.#endLabel();
    else {
      if (token.gap === "wide" && token.kind === "word") this.#endItem();
      this.#pending.push(token);
    }
    return place + 1;
  }

  #leadsToLevel(place: number): boolean {
    const joints = this.tokens.slice(place, place + 4).findIndex((token) => !isJoint(token));
    return this.#pending.length > 0 && levelAt(this.tokens, place + joints) !== undefined;
  }

  #parts(place: number): boolean {
    const token = this.tokens[place];
    const isAbbreviation = (): boolean =>
      (this.#pending.at(-1)?.text.length ?? 9) < 4 ||
      isFamiliar(textOf([...this.#pending, ...this.tokens.slice(place, place + 2)]));
    const isFullStop = isMark(token, ".") && !isAbbreviation();
    const isBar = (isMark(token, "|") || isSpacedDash(this.tokens, place)) && !this.#leadsToLevel(place);
    return isMark(token, ",;•") || isFullStop || (isBar && !hasSpecialities(textOf(this.#pending)));
  }

  #isLabelEnd(place: number): boolean {
    return (
      (isMark(this.tokens[place], ":|") || isSpacedDash(this.tokens, place)) && !this.#leadsToLevel(place)
    );
  }

  /** "Melee: Blade 1" names a speciality, and "Combat: Rifle-1" only sorts skills. */
  #endLabel(): void {
    const label = textOf(this.#pending);
    const tokens = this.#pending.splice(0);
    if (/^speciali?ty$/i.test(label)) return;
    this.#broad = hasSpecialities(label) ? label : undefined;
    if (this.#broad) this.mentions.push({ name: label, level: NOT_HELD, tokens, weight: 3 });
  }

  #endItem(mark?: Token): void {
    const words = trimmed(this.#pending, EDGES);
    if (words.length > 0)
      this.#mention(words, undefined, words, couldBeSkill(words) && !this.#aside ? 0 : -9);
    else if (isMark(mark, "-") && this.mentions.length > 0) this.#aside ??= "note";
    if (isMark(mark, ".•|")) this.#aside = undefined;
    // In "Pilot: Anna Holt, 787A96", Pilot is a post.
    if (isMark(mark, ";•|") || mark?.role || (words.length > 0 && this.mentions[0]?.level === NOT_HELD))
      this.#broad = undefined;
    this.#pending = [];
  }

  /** "Cutlass (2)", "Cutlass (Level: 2, DM: +1)", "Pilot (small craft)" or "Gun Combat (Slug 2, Energy 1)". */
  #brackets(open: number, close: number): number {
    const inner = this.tokens.slice(open + 1, close);
    const label = inner.findIndex(({ key }) => key === "level");
    const alone = trimmed(label < 0 ? inner : inner.slice(label + 1, label + 3), "+:,");
    const isAlone = alone.length === 1 && (label < 1 || isMark(inner[label + 1], ":"));
    const level = isAlone ? levelAt(alone, 0) : undefined;
    const before = textOf(this.#pending);
    if (level !== undefined && before) return this.#take(level, open, close + 1);
    const broad = hasSpecialities(before) ? before : undefined;
    const isList =
      inner.some((_, place) => place > 0 && levelAt(inner, place) !== undefined) &&
      !this.#leadsToLevel(close + 1);
    const isListing =
      before === "" && close === this.tokens.length - 1 && inner.some((token) => isMark(token, ","));
    if (!isList && !isListing) {
      this.#pending.push(...this.tokens.slice(open, close + 1));
      return close + 1;
    }
    const isAside = !broad && this.#pending.length > 0 && this.tokens[open]?.gap !== "wide";
    if (broad)
      this.mentions.push({ name: broad, level: NOT_HELD, tokens: this.#pending.splice(0), weight: 3 });
    this.#endItem();
    for (const mention of new List(inner, broad, this.isOfSkills).mentions)
      this.mentions.push({ ...mention, weight: mention.weight - (isAside ? 6 : 0) });
    return close + 1;
  }

  /** "Gun Combat-1 (SMG)" and "Melee 1 (blade)" name what the level is in. Any other brackets hold a note. */
  #specialityAfter(name: string, open: number): string | undefined {
    const inner = this.tokens.slice(open + 1, closingOf(this.tokens, open) ?? open);
    const narrowed = `${name} (${textOf(inner)})`;
    const isNote = inner.some(
      ({ key, kind }) =>
        kind === "number" || isMark(inner[0], "+") || PROSE.has(key) || RANKS.has(key) || key === ",",
    );
    const isAttribute = attributeNamed(textOf(inner)) !== undefined && !/^athletics$/i.test(name);
    const fits = isListed(narrowed) || (hasSpecialities(name) && inner.length < 5 && !isNote && !isAttribute);
    return inner.length > 0 && fits ? narrowed : undefined;
  }

  /** The level is written from `from` up to `end`. */
  #take(written: number, from: number, end: number): number {
    const pending = this.#pending.splice(0);
    const last = pending.findLastIndex((token) => !isJoint(token));
    const joints = pending.slice(last + 1);
    const whole = trimmed(pending.slice(Number(pending[0]?.key === "and"), last + 1), EDGES);
    // "Pilot -2" is level 2, but "Pilot: -3" is how a sheet says untrained.
    const level =
      joints.length > 1 && isMark(joints.at(-1), "-") && this.tokens[from]?.gap === "none"
        ? NOT_HELD
        : written;
    const words = this.#nameAmong(this.#withBroadSkill(whole));
    const close = closingOf(this.tokens, end);
    const narrowed = this.#specialityAfter(nameOf(words), end);
    const isList =
      close !== undefined &&
      !narrowed &&
      hasSpecialities(nameOf(words)) &&
      levelAt(this.tokens, close - 1) !== undefined &&
      close > end + 3 - Number(this.tokens[end + 1]?.kind === "word");
    const tokens = [...words, ...joints, ...this.tokens.slice(from, narrowed && close ? close + 1 : end)];
    const next = this.tokens[end];
    const isDashed = isMark(joints.at(-1), "-") && this.tokens[from]?.gap === "none";
    const isKnown = isFamiliar(nameOf(words)) || this.#broad !== undefined;
    const weight = weigh(
      [!couldBeSkill(words) && !this.#broad, -20],
      [isDashed, 2],
      [level > 6 && !isDashed, level > 15 ? -9 : -2],
      [this.#aside === "prose", -6],
      [this.#aside === "note" && !isKnown && !isDashed, -6],
      [
        !isKnown &&
          !isDashed &&
          next?.kind === "word" &&
          next.text === next.key &&
          next.key !== "and" &&
          levelAt(this.tokens, end + 1) === undefined,
        -6,
      ],
    );
    this.#mention(words, level, tokens, weight, narrowed);
    if (isList) this.#pending = words.map((token) => ({ ...token }));
    return close === undefined || isList ? end : close + 1;
  }

  /** In "Gun Combat (slug) 2, (energy) 1", the skill goes without saying the second time. */
  #withBroadSkill(words: Token[]): Token[] {
    const before = this.mentions.at(-1)?.tokens ?? [];
    const open = before.findIndex((token) => isMark(token, "("));
    return open > 0 && closingOf(words, 0) === words.length - 1
      ? [...before.slice(0, open), ...words]
      : words;
  }

  /** The skill at the end of "Marine Captain Cutlass" or "she learned Medical". */
  #nameAmong(words: readonly Token[]): Token[] {
    const tail = words.slice(-8);
    const start = tail.findIndex(
      (token, place) =>
        token.kind === "word" && token.gap !== "none" && isFamiliar(nameOf(tail.slice(place))),
    );
    if (start < 0 || isFamiliar(nameOf(words))) return [...words];
    const lead = words.slice(0, words.length - tail.length + start);
    const isAfterName =
      this.mentions.length === 0 && lead.length > 1 && lead.every(({ text, key }) => text !== key);
    const isAfterPerson = !this.isOfSkills && (isAfterName || lead.every(({ key }) => RANKS.has(key)));
    if (couldBeSkill(words) && !isAfterPerson) return [...words];
    const isSentence = lead.some(({ key, text }) => PROSE.has(key) || (text === key && /\p{L}/u.test(key)));
    if (isSentence && !lead.some(({ key }) => /^skill/.test(key))) this.#aside = "prose";
    return tail.slice(start);
  }

  #mention(
    words: readonly Token[],
    level: number | undefined,
    tokens: Token[],
    weight: number,
    narrowed?: string,
  ): void {
    const written = narrowed ?? nameOf(words);
    const isOwn =
      this.#broad === undefined ||
      (this.mentions.at(-1)?.name !== this.#broad && this.mentions.length > 0 && hasSpecialities(written));
    const name = isOwn ? written : `${this.#broad} (${written})`;
    if (words.length > 0)
      this.mentions.push({
        name,
        level,
        tokens,
        weight: weight + weigh([isFamiliar(name), 3], [words[0]?.kind === "quoted", 9]),
      });
  }
}

/** What could be skills among the tokens that nothing has claimed. A list may be of the specialities of one `broad` skill. */
export function mentionsIn(
  tokens: readonly Token[],
  { isOfSkills = false, broad }: { isOfSkills?: boolean; broad?: string } = {},
): Mention[] {
  const { mentions } = new List(tokens, broad, isOfSkills);
  const levelled = mentions.filter(({ level, weight }) => level !== undefined && weight >= 0);
  // Among skills, an unknown name with a level is one too.
  const isList =
    levelled.length > 1 &&
    (levelled.length === mentions.length || levelled.some(({ weight }) => weight >= 2));
  const company = isList ? 3 : Number(mentions.length === 1);
  for (const mention of levelled) mention.weight += company;
  return mentions;
}
