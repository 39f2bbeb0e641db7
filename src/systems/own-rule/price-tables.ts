import { ATTRIBUTES, isAttribute } from "../../campaign/basics/attributes.js";
import type { SkillList } from "../../campaign/basics/skills.js";
import { listed } from "../../campaign/basics/wording.js";
import type { Trait } from "../../campaign/state/state.js";
import { putLevel, type Traits } from "../../campaign/traits/traits.js";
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

function cellFor(rule: Rule, skillList: SkillList, trait: Trait, sought: number): Cell {
  const attributes = { STR: 7, DEX: 7, END: 7, INT: 7, EDU: 7, SOC: 7 };
  const traits: Traits = { name: "", attributes, skills: new Map([[OTHER_SKILLS, 4]]), training: new Map() };
  if (isAttribute(trait) || sought > (rule.firstLevel ?? 1)) putLevel(traits, trait, sought - 1);
  const scope = { rule, skillList, traits, progress: blankProgress() };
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
  skillList: SkillList,
  kind: PriceTable["kind"],
  traits: readonly Trait[],
  sought: number[],
): PriceTable {
  const rows = new Map<string, [Trait[], Cell[]]>();
  for (const trait of traits.filter((some) => !rules.whyIneligible(rule, skillList, some))) {
    const cells = sought.map((level) => cellFor(rule, skillList, trait, level));
    const [alike = []] = rows.get(JSON.stringify(cells)) ?? [];
    rows.set(JSON.stringify(cells), [[...alike, trait], cells]);
  }
  return { kind, sought, rows: [...rows.values()].map(([names, cells]) => [listed(names), cells]) };
}

export function priceTables(rule: Rule, skillList: SkillList): PriceTable[] {
  const skills = [ANY_SKILL, ...traitsSingledOut(rule, skillList).filter((trait) => !isAttribute(trait))];
  return [
    tableOf(rule, skillList, "skill", skills, [0, 1, 2, 3, 4, 5].slice(rule.firstLevel ?? 1)),
    tableOf(rule, skillList, "attribute", ATTRIBUTES, [6, 8, 10, 12, 14]),
  ].filter(({ rows }) => rows.length > 0);
}
