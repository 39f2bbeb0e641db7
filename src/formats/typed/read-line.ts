import { ATTRIBUTES, isAttribute } from "../../campaign/basics/attributes.js";
import { didYouMean } from "../../campaign/basics/names.js";
import type { SkillList } from "../../campaign/basics/skills.js";
import type { TaskTerms } from "../../campaign/state/state.js";
import { usualTerms } from "../../campaign/throws/task-throws.js";
import type { CharacterSnapshot } from "../../engine/views.js";
import { bestMatches, traitsMeant } from "./matching.js";
import { BOXCARS, type Token, tokenise, type Word } from "./tokens.js";

// Interprets the tokens of a typed line for a party. If any token cannot be used, the result is a question.

export type Thrower = Pick<CharacterSnapshot, "id" | "name" | "npc" | "attributes" | "skills" | "lastTasks">;

type ThrowCommand = TaskTerms & { type: "throw"; character: string; skill?: string; noTarget?: boolean };

/** What the line lacks, or what is unclear about it. */
interface Question {
  kind: "question";
  question: string;
}

/** A task throw, the use of a key such as Fate, or a question. `dice` is undefined if no faces were typed. */
export type LineMeaning<Key> =
  | { kind: "throw"; who: Thrower; trait: string; isHeld: boolean; command: ThrowCommand; dice?: number[] }
  | { kind: "key"; who: Thrower; key: Key; dice?: number[] }
  | Question;

interface Labelled {
  label: string;
}

/** What the tokens after the trait add up to. */
interface Figures {
  kind: "figures";
  dice?: number[];
  dm?: number;
  aim?: { text: string; target: number; under: boolean };
  saysBoxcars?: boolean;
}

const MOST_CHOICES_SHOWN = 5;

const ask = (question: string): Question => ({ kind: "question", question });

function askWhich(names: readonly string[]): Question {
  const shown = names.slice(0, MOST_CHOICES_SHOWN);
  return ask(`Which one: ${shown.join(", ")}${names.length > shown.length ? "…" : "?"}`);
}

function readFigures(tokens: readonly Token[]): Figures | Question {
  const figures: Figures = { kind: "figures" };
  for (const token of tokens)
    switch (token.kind) {
      case "dice":
        figures.dice = [...(figures.dice ?? []), ...token.faces];
        figures.saysBoxcars ||= token.text === BOXCARS;
        break;
      case "dm":
        figures.dm = (figures.dm ?? 0) + token.dm;
        break;
      case "target":
        if (figures.aim) return ask(`Which target: ${figures.aim.text} or ${token.text}?`);
        figures.aim = token;
        break;
      default:
        return ask(`“${token.text}” is not dice (35), a target (8+) or a DM (-1).`);
    }
  return figures;
}

/** The DM in "dex-2" or "pilot+1". In "pilot-2" the number is the skill's level, and must agree with the sheet. */
function readSuffix(who: Thrower, trait: string, { stem, suffix }: Word): number | undefined | Question {
  if (suffix === undefined) return undefined;
  const dm = Number(suffix);
  if (suffix.startsWith("+")) return dm;
  if (isAttribute(trait))
    return who.attributes[trait] === -dm
      ? ask(`Is that the score or a DM? Type “${stem}” alone, or “${stem} ${suffix}” for a DM.`)
      : dm;
  const level = Object.hasOwn(who.skills, trait) ? who.skills[trait] : undefined;
  if (level === -dm) return undefined;
  const onSheet = level === undefined ? `does not hold ${trait}` : `has ${trait}-${level}`;
  return ask(`${who.name} ${onSheet}. For a DM, leave a space, as in “${stem} ${suffix}”.`);
}

function termsOf(who: Thrower, trait: string, { aim, saysBoxcars }: Figures): Partial<ThrowCommand> {
  const last = Object.hasOwn(who.lastTasks, trait) ? who.lastTasks[trait] : undefined;
  const usual = usualTerms(last, isAttribute(trait));
  if (aim) return { ...usual, target: aim.target, under: aim.under };
  // Two sixes are boxcars only when rolling high, and this trait has no target for rolling high.
  return saysBoxcars && usual.under ? { under: false, noTarget: true } : usual;
}

function readThrow(who: Thrower, trait: string, lastWord: Word, figures: Figures): LineMeaning<never> {
  const attached = readSuffix(who, trait, lastWord);
  if (typeof attached === "object") return attached;
  const command: ThrowCommand = {
    type: "throw",
    character: who.id,
    ...(isAttribute(trait) ? { attribute: trait } : { skill: trait }),
    ...termsOf(who, trait, figures),
    dm: attached === undefined ? figures.dm : attached + (figures.dm ?? 0),
  };
  const isHeld = isAttribute(trait) || Object.hasOwn(who.skills, trait);
  return { kind: "throw", who, trait, isHeld, command, dice: figures.dice };
}

/** Reads what follows the character's name: the words of a trait or a key, and then the figures. */
function readAction<Key extends Labelled>(
  who: Thrower,
  tokens: readonly Token[],
  keys: readonly Key[],
  skillList: SkillList,
): LineMeaning<Key> {
  const firstFigure = tokens.findIndex(({ kind }) => kind !== "word");
  const words = firstFigure < 0 ? tokens : tokens.slice(0, firstFigure);
  const lastWord = words.at(-1);
  if (lastWord?.kind !== "word") return ask(`${who.name}: now a skill or an attribute.`);
  const figures = readFigures(tokens.slice(words.length));
  if (figures.kind === "question") return figures;

  const typed = [...words.slice(0, -1).map(({ text }) => text), lastWord.stem].join(" ");
  const onCard = [...Object.keys(who.skills), ...ATTRIBUTES, ...keys.map(({ label }) => label)];
  const [meant, ...others] = traitsMeant(typed, onCard, skillList);
  if (meant === undefined)
    return ask(`${who.name} has no “${typed}”.${didYouMean(typed, [...onCard, ...skillList.names])}`);
  if (others.length > 0) return askWhich([meant, ...others]);

  const key = keys.find(({ label }) => label === meant);
  if (!key) return readThrow(who, meant, lastWord, figures);
  const hasTerms = figures.aim || figures.dm !== undefined || lastWord.suffix;
  return hasTerms
    ? ask(`${key.label} takes no target or DM.`)
    : { kind: "key", who, key, dice: figures.dice };
}

/** The characters whom these tokens could name. A target or a DM is never part of a name. */
function namedBy(tokens: readonly Token[], party: readonly Thrower[]): Thrower[] {
  if (tokens.some(({ kind }) => kind === "target" || kind === "dm")) return [];
  return bestMatches(tokens.map(({ text }) => text).join(" "), party, ({ name }) => name);
}

/**
 * Reads who, what and then figures in any order, as in `ayla pilot 66` or `ay vacc 9+ -1 35`.
 * `keys` are what a PC can use besides a trait.
 */
export function readLine<Key extends Labelled>(
  line: string,
  party: readonly Thrower[],
  keys: readonly Key[],
  skillList: SkillList,
): LineMeaning<Key> {
  const tokens = tokenise(line);
  let longest = 0;
  while (longest < tokens.length && namedBy(tokens.slice(0, longest + 1), party).length > 0) longest += 1;

  let firstQuestion: Question | undefined;
  // A word may begin both a surname and a skill, so a shorter name is tried too.
  for (let length = longest; length > 0; length--) {
    const named = namedBy(tokens.slice(0, length), party);
    const [who, other] = named;
    const reading =
      who && !other
        ? readAction(who, tokens.slice(length), who.npc ? [] : keys, skillList)
        : askWhich(named.map(({ name }) => name));
    if (reading.kind !== "question") return reading;
    firstQuestion ??= reading;
  }
  if (firstQuestion) return firstQuestion;
  const first = tokens[0]?.text ?? "";
  const names = party.map(({ name }) => name);
  return ask(`Begin with a character’s name, which “${first}” is not.${didYouMean(first, names)}`);
}
