import { attributeNamed } from "../../campaign/basics/attributes.js";
import type { SkillList } from "../../campaign/basics/skills.js";
import type { Trait } from "../../campaign/state/state.js";
import { parsed } from "./formula/formula.js";
import { memoised } from "./memoised.js";
import { type Formula, formulasOf, type Rule } from "./rule.js";

/** The traits that a formula gives to `IS`, in their usual spelling. */
export function traitsIn(formula: Formula, skillList: SkillList): Trait[] {
  const found = parsed(formula);
  return typeof found === "string"
    ? []
    : found.traits.map((trait) => attributeNamed(trait) ?? skillList.spell(trait));
}

const singledOutIn = memoised((skillList: SkillList) =>
  memoised((rule: Rule): Trait[] => [
    ...new Set(formulasOf(rule).flatMap(({ formula }) => traitsIn(formula, skillList))),
  ]),
);

/** The traits that a rule's formulas treat differently from the rest. */
export function traitsSingledOut(rule: Rule, skillList: SkillList): Trait[] {
  return singledOutIn(skillList)(rule);
}
