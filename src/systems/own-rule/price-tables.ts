import { readUpp } from "../../campaign/basics/attributes.js";
import { listed } from "../../campaign/basics/wording.js";
import type { Trait, TraitRules, Traits } from "../../campaign/state/state.js";
import { findAttribute, isAttributeIn, listAttributes } from "../../campaign/traits/attributes.js";
import { putLevel } from "../../campaign/traits/traits.js";
import { percent } from "../../dice/chance.js";
import { chanceOfThrow } from "../../dice/throw.js";
import { unlessNoResult } from "./formula/formula.js";
import { blankProgress } from "./record.js";
import type { Rule } from "./rule.js";
import * as rules from "./rules.js";
import { traitsSingledOut } from "./traits-named.js";

export const PRICED_FOR = "For a character with 7 in every other attribute, and 4 levels in other skills.";
export const CLOSED = "–";
const ANY_SKILL = "A skill";
const OTHER_SKILLS = "Other skills";

interface Cell {
  sought: number;
  price: string;
  chance?: string;
}

export interface PriceTable {
  kind: keyof Rule["price"];
  sought: number[];
  /** Traits that are priced alike share a row. */
  rows: [traits: string, cells: Cell[]][];
}

function cellFor(rule: Rule, game: TraitRules, trait: Trait, sought: number): Cell {
  const further = Object.fromEntries(game.settings.furtherAttributes.map((name) => [name, 7]));
  const attributes = { ...readUpp("777777"), ...further };
  const traits: Traits = { name: "", attributes, skills: new Map([[OTHER_SKILLS, 4]]), training: new Map() };
  if (isAttributeIn(game.settings, trait) || sought > (rule.firstLevel ?? 1))
    putLevel(game, traits, trait, sought - 1);
  const scope = { ...game, rule, traits, progress: blankProgress() };
  const cell = unlessNoResult((): Cell => {
    if (!rules.isAllowed(scope, trait)) return { sought, price: CLOSED };
    const attempt = rules.attemptOn(scope, trait);
    const chance = attempt && chanceOfThrow(attempt.throw);
    return {
      sought,
      price: `${rules.priceOf(scope, trait)}`,
      chance: chance && percent(chance.ways / chance.outOf),
    };
  });
  return cell ?? { sought, price: "no result" };
}

function tableOf(
  rule: Rule,
  game: TraitRules,
  kind: PriceTable["kind"],
  traits: readonly Trait[],
  sought: number[],
): PriceTable {
  const rows = new Map<string, [Trait[], Cell[]]>();
  for (const trait of traits.filter((some) => !rules.whyIneligible(rule, game, some))) {
    const cells = sought.map((level) => cellFor(rule, game, trait, level));
    const [alike = []] = rows.get(JSON.stringify(cells)) ?? [];
    rows.set(JSON.stringify(cells), [[...alike, trait], cells]);
  }
  return { kind, sought, rows: [...rows.values()].map(([names, cells]) => [listed(names), cells]) };
}

export function priceTables(rule: Rule, game: TraitRules): PriceTable[] {
  const skills = [
    ANY_SKILL,
    ...traitsSingledOut(rule, game.edition.skills).filter((trait) => !findAttribute(game.settings, trait)),
  ];
  return [
    tableOf(rule, game, "skill", skills, [0, 1, 2, 3, 4, 5].slice(rule.firstLevel ?? 1)),
    tableOf(rule, game, "attribute", listAttributes(game.settings), [6, 8, 10, 12, 14]),
  ].filter(({ rows }) => rows.length > 0);
}
