import { oneLine } from "../../campaign/basics/plain-text.js";
import { counted, figure, listed } from "../../campaign/basics/wording.js";
import { namesIn, unlessNoResult } from "./formula/formula.js";
import { MEANINGS } from "./formula/names.js";
import {
  type Formula,
  formulasOf,
  isShared,
  type Rule,
  type RuleThrow,
  USUAL_DICE,
  type Way,
} from "./rule.js";
import { priceBy } from "./rules.js";
import { writePoints } from "./wording.js";

// Describes a rule in sentences.

const plain = (formula: Formula): string => `${formula}`.trim().replace(/^=\s*/, "");
const isNumber = (formula: Formula): boolean => /^-?\d+$/.test(plain(formula));

/** Brackets set a formula off from the words around it. */
const set = (formula: Formula): string => (isNumber(formula) ? plain(formula) : `[${plain(formula)}]`);

const amountOf = (rule: Rule, formula: Formula): string =>
  isNumber(formula) ? writePoints(rule, Number(plain(formula))) : `${set(formula)} ${rule.points}`;

function writeThrow({ target, dm, under, dice = USUAL_DICE }: RuleThrow): string {
  return `${dice}D${dm === undefined ? "" : ` + ${set(dm)}`} for ${set(target)} or ${under ? "less" : "more"}`;
}

const TIMES = {
  session: "at the end of a game session",
  episode: "at the end of an episode",
  week: "for a week of study",
  referee: "when the referee says",
};

function writeWay(rule: Rule, { name, when, amount = 1, every = 1, check, if: holds = 1 }: Way): string {
  const pay = amountOf(rule, amount);
  if (when === "throw") return `${name}: a task throw of two dice earns ${pay} if ${set(holds)}.`;
  if (every === 1 && !check) return `${name}: ${pay} ${TIMES[when]}.`;
  const due = every === 1 ? "Each time" : `Every ${counted(every, "time")}`;
  return `${name} is counted ${TIMES[when]}. ${due}, ${check ? `throw ${writeThrow(check)} to earn` : "it earns"} ${pay}.`;
}

/** Writes example prices, if the price depends only on the level or score sought. */
function writeExamples(formula: Formula | undefined, noun: string, sought: readonly number[]): string[] {
  if (formula === undefined || `${namesIn(formula)}` !== "sought") return [];
  const priceAt = (level: number): string =>
    figure(priceBy(formula, { figure: () => level, is: () => false }, "a price"));
  const prices = unlessNoResult(() => sought.map(priceAt));
  return prices ? [`So ${noun} ${listed(sought.map(String))} cost ${listed(prices)}.`] : [];
}

function writePrices(rule: Rule): string[] {
  const { price, firstLevel = 1 } = rule;
  return [
    price.skill === undefined
      ? "Skills do not rise."
      : `A skill level costs ${amountOf(rule, price.skill)}, and a new skill starts at ${firstLevel}.`,
    ...writeExamples(price.skill, "levels", [0, 1, 2, 3, 4].slice(firstLevel)),
    price.attribute === undefined
      ? "Attributes do not rise."
      : `An attribute point costs ${amountOf(rule, price.attribute)}.`,
    ...writeExamples(price.attribute, "scores", [6, 8, 10, 12]),
  ];
}

function writeRise(rule: Rule): string {
  const { attempt, automatic } = rule;
  if (automatic) return "A trait rises by itself as soon as it is paid for.";
  if (!attempt) return "A player buys a rise when they choose.";
  const { lose = 0, lockDays = 0 } = attempt;
  const losses = [
    plain(lose) === "0" ? "costs nothing" : `loses ${amountOf(rule, lose)}`,
    ...(lockDays > 0 ? [`locks the trait for ${counted(lockDays, "day")}`] : []),
  ];
  return `To rise, hold the price and throw ${writeThrow(attempt)}. Success pays it. Failure ${listed(losses)}.`;
}

function writeNames(rule: Rule): string[] {
  const formulas = formulasOf(rule).map(({ formula }) => formula);
  if (formulas.every(isNumber)) return [];
  const used = formulas.flatMap(namesIn);
  const meanings = Object.entries(MEANINGS).flatMap(([name, meaning]) =>
    used.includes(name) ? `“${name}” is ${meaning}` : [],
  );
  return [`Results are rounded up.${meanings.length > 0 ? ` ${meanings.join("; ")}.` : ""}`];
}

export function digestOf(rule: Rule): string[] {
  const { points, earn, allowed, barred = [], source } = rule;
  return [
    isShared(rule)
      ? `Each character has one pool of ${points}, for any trait.`
      : `Each trait has its own tally of ${points}.`,
    ...earn.map((way) => writeWay(rule, way)),
    ...writePrices(rule),
    ...(allowed === undefined ? [] : [`A trait may rise only if ${set(allowed)}.`]),
    ...(barred.length > 0 ? [`${listed(barred)} cannot rise.`] : []),
    writeRise(rule),
    ...writeNames(rule),
    ...(source ? [`Source: ${source}`] : []),
  ].map(oneLine);
}
