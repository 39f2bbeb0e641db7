import { isAttribute } from "../../campaign/basics/attributes.js";
import { type Topic, topicOf } from "../topics.js";
import { closingOf, isMark, markBefore, smallNumber, type Token, textOf, trimmed } from "./tokens.js";
import { isFamiliar, isListed } from "./words.js";

/** How strongly a field is set off from the one before. A heading adds to this, the more the higher it is. */
export const BREAK = { none: 0, line: 1, paragraph: 2, rule: 4, heading: 6, record: 30 } as const;

/** Where a field stands. */
export interface Setting {
  shape: "text" | "bullet" | "heading" | "cell" | "data";
  /** Of a heading, its level. Of anything else, how far it is indented or nested. */
  depth: number;
  break: number;
}

/** A piece of a sheet that speaks of one thing. Text, tables and data all come down to these. */
export interface Field extends Setting {
  /** What its label announces. A label that announces nothing known stays among the tokens. */
  topic?: Topic;
  label: Token[];
  tokens: Token[];
  /** It ends in a comma. */
  endsOpen?: boolean;
  /** The topic of the section around it. */
  under?: Topic;
  /** What a heading above says of all the characters under it. */
  group?: "dead" | "npc";
  /** It stands in an account of the character's past. */
  isPast?: boolean;
  /** The level of the skills that it lists without one. */
  level?: number;
}

export const subjectOf = ({ topic, under }: Field): Topic | undefined => topic ?? under;

/** Topics whose label may stand before a skill's level as well: "Education: 2", "Level 1". */
const isNoLabel = (topic: Topic): boolean =>
  isAttribute(topic) || topic === "level" || topic === "speciality";

export function labelledBy(label: readonly Token[]): Topic | undefined {
  const text = textOf(label);
  const topic = label.some(({ kind }) => kind === "quoted") || isListed(text) ? undefined : topicOf(text);
  return topic && !isNoLabel(topic) ? topic : undefined;
}

/** A cell under its heading, or a value under its key. */
export function fieldOf(
  label: readonly Token[],
  value: Token[],
  setting: Setting,
  topic: Topic | undefined,
): Field {
  // A heading serves many rows, and each claims its own.
  const own = label.map((token) => ({ ...token }));
  if (topic) return { ...setting, topic, label: own, tokens: value };
  const colon = own[0] && value[0] ? [markBefore(value[0], ":")] : [];
  return { ...setting, label: [], tokens: [...own, ...colon, ...value] };
}

const LONGEST_LABEL = 8;

interface Label {
  from: number;
  to: number;
  topic: Topic;
}

/** The longest label that the colon at `to` ends. */
function labelBefore(tokens: readonly Token[], to: number): Label | undefined {
  let first = to;
  while (first > Math.max(0, to - LONGEST_LABEL) && !isMark(tokens[first - 1], ",;|•:.")) {
    first -= 1;
    // What follows another label's colon is that label's value, up to its last word.
    if (isMark(tokens[first - 1], ":") && first < to - 1) return labelAmong(tokens, first + 1, to, false);
    if (tokens[first]?.gap === "wide") break;
  }
  return labelAmong(tokens, first, to, true);
}

function labelAmong(
  tokens: readonly Token[],
  first: number,
  to: number,
  isPhrase: boolean,
): Label | undefined {
  for (let from = first; from < to; from++) {
    const words = tokens.slice(from, to);
    const isWhole = isPhrase && from === first && words.every(({ kind }) => kind !== "mark" || from === 0);
    // Within a phrase only a short label counts, and "Energy Weapons: 2" has none.
    if (words[0]?.kind !== "word" || (!isWhole && words.some(({ kind }) => kind !== "word"))) continue;
    const text = textOf(words);
    const topic = from > 0 && words.length > 3 ? undefined : topicOf(text);
    if (isListed(text) || (topic && isNoLabel(topic))) return undefined;
    const hasLevel = (smallNumber(tokens[to + 1]) ?? 99) < 10;
    if (
      topic &&
      (isWhole || words.length === 1) &&
      (isWhole || !hasLevel || topic === "other" || topic === "upp")
    )
      return { from, to, topic };
  }
  return undefined;
}

/** At the start of a line, a label needs no colon: "Skills Pilot-1", "**Name** Ivo", "Age | 30". */
function leadingLabel(tokens: readonly Token[], isHeading: boolean): Label | undefined {
  const [first] = tokens;
  const ends = (token: Token, place: number): boolean =>
    place > 0 &&
    (token.gap === "wide" ||
      token.isBold !== first?.isBold ||
      isMark(token, "|…:=") ||
      (isMark(token, "-") && token.gap !== "none" && tokens[place + 1]?.gap !== "none"));
  const end = tokens.slice(0, LONGEST_LABEL).findIndex(ends);
  const to = end < 0 ? tokens.length : end;
  const topic = to <= LONGEST_LABEL ? labelledBy(tokens.slice(0, to)) : undefined;
  // A rank or a name may well be "Traveller" or "Fate".
  const isAlone = to === tokens.length && !isHeading;
  if (topic && !(isAlone && topic === "name" && first?.key !== "name")) return { from: 0, to, topic };
  const word = first?.kind === "word" && tokens[1]?.gap !== "none" ? labelledBy([first]) : undefined;
  const isAbbreviation = word === "tally" && !isHeading;
  return isAbbreviation || (word === "skills" && first?.key === "skills")
    ? { from: 0, to: 1, topic: word }
    : undefined;
}

function labelsIn(tokens: readonly Token[], isHeading: boolean): Label[] {
  // In "Pilot (Level: 2, DM: +1)" the labels are the skill's own.
  const open = tokens.slice(0, LONGEST_LABEL).findIndex((token) => isMark(token, "("));
  if (open > 0 && closingOf(tokens, open) === tokens.length - 1 && isFamiliar(textOf(tokens.slice(0, open))))
    return [];
  const labels = tokens.flatMap((token, place): Label | [] => {
    const isPlayer =
      token.key === "played" && tokens[place + 1]?.key === "by" && !isMark(tokens[place + 2], ":=");
    if (isPlayer) return { from: place, to: place + 2, topic: "player" };
    return (isMark(token, ":=") && labelBefore(tokens, place)) || [];
  });
  const leading = labels[0]?.from === 0 ? undefined : leadingLabel(tokens, isHeading);
  const all = leading ? [leading, ...labels.filter(({ from }) => from > leading.to)] : labels;
  return all[0]?.topic === "remark" ? all.slice(0, 1) : all;
}

/** In "(Player: Sam) 787A9C, Pilot-1", the line goes on after the player. */
function partedAfterName(field: Field): Field[] {
  const { tokens, shape, depth } = field;
  const isClosing = (place: number): boolean =>
    isMark(tokens[place], ")]") && !tokens.slice(0, place).some((token) => isMark(token, "(["));
  const end = tokens
    .slice(0, 60)
    .findIndex(
      (token, place) =>
        place > 0 &&
        (token.gap === "wide" ||
          isMark(token, ",;|•") ||
          isClosing(place) ||
          (isMark(token, "-") && token.gap !== "none")),
    );
  if (end < 0) return [field];
  const rest = { shape, depth, break: BREAK.none, label: [], tokens: trimmed(tokens.slice(end), ",;|•-") };
  return [{ ...field, tokens: tokens.slice(0, end) }, rest];
}

/** Parts a line at each label in it. */
export function fieldsOfLine(tokens: readonly Token[], setting: Setting): Field[] {
  const labels = labelsIn(tokens, setting.shape === "heading");
  const opening = trimmed(tokens.slice(0, labels[0]?.from), "|");
  const fields: Field[] = [
    ...(opening.length > 0 ? [{ ...setting, label: [], tokens: opening }] : []),
    ...labels.flatMap(({ from, to, topic }, place) => {
      const value = trimmed(tokens.slice(to, labels[place + 1]?.from), ":=|•…,;");
      const isDashed = isMark(value[0], "-") && value[1]?.gap !== "none";
      const field = {
        ...setting,
        topic,
        label: tokens.slice(from, to),
        tokens: value.slice(Number(isDashed)),
      };
      return topic === "player" ? partedAfterName(field) : field;
    }),
  ];
  const endsOpen = isMark(tokens.at(-1), ",;");
  return fields.map((field, place) => ({
    ...field,
    endsOpen,
    break: place === 0 ? field.break : BREAK.none,
  }));
}
