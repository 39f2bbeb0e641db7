import { FURTHER_NAME, HIGHEST_SCORE, isAttribute } from "../../campaign/basics/attributes.js";
import { DAYS_A_YEAR } from "../../campaign/basics/dates.js";
import { LIMITS } from "../../campaign/basics/limits.js";
import type { Status } from "../../campaign/state/state.js";
import { type FileRules, furtherNamed } from "../file-rules.js";
import { tallyHeaded } from "../topics.js";
import type { Clue } from "./evidence.js";
import { ENOUGH, weigh } from "./evidence.js";
import { type Field, subjectOf } from "./fields.js";
import { claim, closingOf, isMark, smallNumber, type Token, textOf } from "./tokens.js";
import { KIN, MONEY, PROSE, VESSELS } from "./words.js";

/** One of the small facts that stand around a UPP. An empty one is understood, and not kept. */
export interface Fact {
  age?: number;
  birthday?: number;
  status?: Status;
  npc?: true;
  further?: [name: string, score: number];
  /** The heading and number of points that are the character's own, and no trait's. */
  points?: [heading: string, points: number];
}

/** A fact that begins at some token: how many tokens it takes, and how much speaks for it. */
type Found = [length: number, fact: Fact, weight?: number] | undefined;
type Finder = (tokens: readonly Token[], from: number, field: Field, rules: FileRules) => Found;

const keyAt = (tokens: readonly Token[], place: number): string => tokens[place]?.key ?? "";
const wholeAt = (tokens: readonly Token[], place: number, most: number): number | undefined =>
  /^\d+$/.test(keyAt(tokens, place)) && Number(keyAt(tokens, place)) <= most
    ? Number(keyAt(tokens, place))
    : undefined;
const pastJoint = (tokens: readonly Token[], place: number): number =>
  place + Number(isMark(tokens[place], ":=-|."));

function aged(
  length: number,
  age: number,
  weight: number,
  tokens: readonly Token[],
  from: number,
  field: Field,
): Found {
  const near = tokens.slice(Math.max(0, from - 4), from + length + 2);
  const doubts = weigh(
    [
      field.topic !== "age" &&
        !tokens[from]?.key.startsWith("age") &&
        near.some(({ key }) => VESSELS.has(key)),
      -6,
    ],
    [/^(?:at|by|since|until)$/.test(keyAt(tokens, from - 1)) || near.some(({ key }) => KIN.has(key)), -6],
    [field.shape === "data", -field.depth / 10],
  );
  return [length, { age }, weight + doubts];
}

const age: Finder = (tokens, from, field) => {
  const key = keyAt(tokens, from);
  const labelled = key === "age" || key === "aged" ? pastJoint(tokens, from + 1) : -1;
  const given = wholeAt(tokens, labelled, LIMITS.age);
  if (given !== undefined) return aged(labelled + 1 - from, given, 6, tokens, from, field);
  const years =
    wholeAt(tokens, from, LIMITS.age) ?? Number(/^(\d{2,3})(?:yo|yrs?)$/.exec(key)?.[1] ?? Number.NaN);
  if (Number.isNaN(years)) return undefined;
  const unit = pastJoint(tokens, from + 1);
  const hasUnit = /^(?:years?|yrs?|yo|y)$/.test(keyAt(tokens, unit));
  const old = pastJoint(tokens, unit + 1) + Number(isMark(tokens[unit + 1], "/"));
  const isOld = hasUnit && /^o(?:ld)?$/.test(keyAt(tokens, old));
  const length = Math.max(from, hasUnit ? unit : 0, isOld ? old : 0) + 1 - from;
  if (field.topic === "age" && from <= 1) return aged(length, years, 8, tokens, from, field);
  const isSpan =
    PROSE.has(keyAt(tokens, from + length)) || /^(?:of|ago|service)$/.test(keyAt(tokens, from + length));
  if (isOld || /\D/.test(key)) return aged(length, years, 6, tokens, from, field);
  return hasUnit && !isSpan && years >= 18 ? aged(length, years, 3, tokens, from, field) : undefined;
};

const birthday: Finder = (tokens, from, { topic }) => {
  const isWord = /^(?:birthday|birthdate|born)$/.test(keyAt(tokens, from));
  if (!isWord && !(topic === "birthday" && from === 0)) return undefined;
  let place = isWord ? pastJoint(tokens, from + 1) : from;
  while (place < from + 4 && /^(?:on|day)$/.test(keyAt(tokens, place))) place += 1;
  const day = wholeAt(tokens, place, DAYS_A_YEAR);
  const year = isMark(tokens[place + 1], "-/") ? keyAt(tokens, place + 2) : undefined;
  // "5/12/1985" and "5 May 1985" are dates of another calendar.
  const isImperial = year === undefined ? !/^\d{4}$/.test(keyAt(tokens, place + 2)) : /^\d{3,4}$/.test(year);
  return day && isImperial ? [place + (year ? 3 : 1) - from, { birthday: day }] : undefined;
};

const DEATH = /^(?:dead|deceased|died|death|killed|kia|rip)$/;

/** "Killed in action" is the character's own death. "Killed a pirate" and "her sister died" are not. */
const death: Finder = (tokens, from, field) => {
  const [token, next] = [tokens[from], tokens[from + 1]];
  if (isMark(token, "†✝☠")) return [1, { status: "dead" }, 6];
  if (!DEATH.test(token?.key ?? "")) return undefined;
  const previous = tokens[from - 1 - Number(/^(?:was|is)$/.test(keyAt(tokens, from - 1)))];
  const opens =
    previous?.kind !== "word" ||
    previous.role ||
    /^(?:s?he|character)$/.test(previous.key) ||
    /\d/.test(previous.key);
  const closes = next?.kind !== "word" || /^(?:in|during|by|on|at)$/.test(next.key);
  const isShouted = token?.text === token?.key.toUpperCase();
  const isDenied = isMark(next, ":") && /^(?:no|false|n)$/.test(keyAt(tokens, from + 2));
  const isWrapped =
    from === 0 && token?.text === token?.key && field.topic === undefined && tokens.length > 4;
  const isOfKin = tokens.slice(Math.max(0, from - 10), from).some(({ key }) => KIN.has(key));
  if (isOfKin || !((opens && closes) || isShouted) || isDenied || isWrapped) return undefined;
  const isOtherKey = field.shape === "data" && !field.topic && isMark(next, ":");
  return [
    1,
    { status: "dead" },
    weigh([true, 3], [isShouted || field.topic === "status", 3], [isOtherKey, -6]),
  ];
};

const answer: Finder = (tokens, from, { topic }) => {
  const key = from === 0 ? keyAt(tokens, 0) : "";
  const [isYes, isNo] = [/^(?:true|yes|y|1)$/.test(key), /^(?:false|no|n|0)$/.test(key)];
  const saysDead = topic === "dead" ? isYes || /^(?:in|during|term)$/.test(key) : topic === "alive" && isNo;
  if (saysDead) return [1, { status: "dead" }, 6];
  // Every Traveller has retired from some service, so only a status takes one out of play.
  if (topic === "status" && key === "retired" && tokens.length === 1) return [1, { status: "retired" }, 6];
  return topic === "npc" && isYes ? [1, { npc: true }] : undefined;
};

/** "(NPC)", "[F]", "(retired)". */
const bracketed: Finder = (tokens, from) => {
  const key = closingOf(tokens, from) === from + 2 ? keyAt(tokens, from + 1) : "";
  if (key === "npc" || (keyAt(tokens, from) === "npc" && from === tokens.length - 1 && from > 0))
    return [key ? 3 : 1, { npc: true }];
  return /^(?:pc|retired|[mf]|(?:fe)?male)$/.test(key) ? [3, {}] : undefined;
};

/** Points under their abbreviation, which may stand before the number or after it. */
const points: Finder = (tokens, from, { topic }) => {
  const isFirst = tokens[from]?.kind === "number" && !isMark(tokens[from - 1], "-");
  const [word, place] = isFirst ? [tokens[from + 1], from] : [tokens[from], pastJoint(tokens, from + 1)];
  const amount = wholeAt(tokens, place, 1_000_000);
  const isOwnNumber = !isFirst || tokens[pastJoint(tokens, from + 2)]?.kind !== "number";
  const isAbbreviation = word?.kind === "word" && /^\p{Lu}{2,3}$/u.test(word.text);
  if (topic === "tally" || amount === undefined || !isAbbreviation || !isOwnNumber || !tallyHeaded(word.text))
    return undefined;
  return [isFirst ? 2 : place + 1 - from, { points: [word.text, amount] }];
};

/** Money and terms of service. */
const unkept: Finder = (tokens, from, { topic }) => {
  if (topic === "upp" && from === 0) return undefined;
  const [token, next] = [tokens[from], tokens[from + 1]];
  const isLevel = isMark(tokens[from - 1], "-") && token?.gap === "none";
  if (token?.kind === "number" && /^terms?$/.test(next?.key ?? "") && !isLevel) return [2, {}];
  const isUnit = /^[mk]?cr$/.test(token?.key ?? "") && next?.kind === "number";
  const prefixed = isUnit ? 2 : Number(/^[mk]?cr\d/.test(token?.key ?? ""));
  let end = from + prefixed;
  while (
    prefixed > 0 &&
    isMark(tokens[end], ",.") &&
    /^\d{3}/.test(keyAt(tokens, end + 1)) &&
    tokens[end + 1]?.gap === "none"
  )
    end += 2;
  if (prefixed > 0) return [end - from, {}];
  const isSuffixed = token?.kind === "number" && !isLevel && /^(?:cr|credits)$/.test(next?.key ?? "");
  return isSuffixed && tokens[from + 2]?.kind !== "number" ? [2, {}] : undefined;
};

/** "PSI 9". Under the label "Further attributes", any short name in capitals is one. */
const further: Finder = (tokens, from, field, rules) => {
  const subject = subjectOf(field);
  const words = tokens.slice(from, from + (keyAt(tokens, from) === "psionic" ? 2 : 1));
  const place = pastJoint(tokens, from + words.length);
  const score = wholeAt(tokens, place, HIGHEST_SCORE);
  if (score === undefined || words[0]?.kind !== "word" || subject === "tally") return undefined;
  const written = textOf(words);
  const isAnnounced = subject === "further" && FURTHER_NAME.test(written) && !isAttribute(written);
  const name = isAnnounced ? written : furtherNamed(rules, written);
  return name ? [place + 1 - from, { further: [name, score] }] : undefined;
};

const FINDERS = [further, unkept, answer, age, birthday, bracketed, death, points];

/** How much a fact's surroundings speak against its being the character's own, and of today. */
export function doubtOf({ age, points, further }: Fact, field: Field): number {
  const subject = subjectOf(field);
  const isOfOthers = field.topic !== "age" && (subject === "belongings" || subject === "notes");
  return weigh([field.isPast && (age !== undefined || points || further), 8], [isOfOthers && !points, 6]);
}

/** Claims the tokens of each, so that no name or skill is made of them. */
export function factsIn(field: Field, at: number, rules: FileRules): Clue<Fact>[] {
  const { tokens } = field;
  // "DECEASED" by itself on a line has been taken for a label.
  if (field.topic === "dead" && tokens.length === 0 && field.shape !== "heading" && field.shape !== "data")
    return [{ value: { status: "dead" }, weight: ENOUGH, tokens: field.label, at }];
  const clues: Clue<Fact>[] = [];
  for (let from = 0; from < tokens.length && field.topic !== "remark"; from++)
    for (const find of FINDERS) {
      const [length, value, weight = 6] = find(tokens, from, field, rules) ?? [];
      if (!length || !value) continue;
      const own = tokens.slice(from, from + length);
      claim(own, "unused");
      clues.push({ value, weight, tokens: own, at });
      from += length - 1;
      break;
    }
  return clues;
}

/** A number that stands by itself beside a UPP, and could be an age. */
export function bareAgeIn({ tokens }: Field, at: number): Clue<Fact> | undefined {
  const place = tokens.findIndex((token, place) => {
    const [previous, next] = [tokens[place - 1], tokens[place + 1]];
    const isJoined = (isMark(previous, "-/.#:") && token.gap === "none") || isMark(previous, ":");
    const isCounting =
      (next?.kind === "word" && next.text === next.key && next.text.length > 1) ||
      MONEY.has(previous?.key ?? "");
    return !token.role && (smallNumber(token) ?? 0) >= 18 && !isJoined && !isCounting;
  });
  const token = tokens[place];
  if (!token) return undefined;
  const sex = /^[MF]$/.test(textOf(tokens.slice(place + 1, place + 2))) ? 1 : 0;
  claim(tokens.slice(place, place + 1 + sex), "unused");
  return { value: { age: Number(token.key) }, weight: 2, tokens: [token], at };
}
