import type { Mark } from "../../../../campaign/contract/system.js";
import type { CampaignSheets } from "../../../../campaign/state/extensions.js";
import type { TraitRules } from "../../../../campaign/state/state.js";
import { namesIn, parsed } from "../../../../systems/own-rule/formula/formula.js";
import { CLOSED, priceTables } from "../../../../systems/own-rule/price-tables.js";
import { type Formula, isShared, type Rule } from "../../../../systems/own-rule/rule.js";
import { ruleOf } from "./draft.js";

// Warnings about rules that are valid, but probably not what the referee meant.

export function cautionOnCondition(formula: Formula = ""): string | undefined {
  const isConstant = typeof parsed(formula) !== "string" && namesIn(formula).length === 0;
  return isConstant ? "This is the same for every throw. For double sixes, write natural = 12." : undefined;
}

export function cautionOnAllowed(draft: Rule, game: TraitRules): string | undefined {
  const closed = priceTables(ruleOf(draft), game).find(({ rows }) =>
    rows.every(([, cells]) => cells.every(({ price }) => price === CLOSED)),
  );
  const advice =
    closed?.kind === "attribute" ? " To cap skills alone, set their highest level in Rules." : "";
  return closed && `With this, no ${closed.kind} in the table of prices can rise.${advice}`;
}

interface Held extends Partial<Pick<CampaignSheets, "own">> {
  characters: readonly { marks: readonly Mark[] }[];
}

export function cautionOnPool(draft: Rule, { own, characters }: Held): string | undefined {
  const arePointsHeld = characters.some(({ marks }) =>
    marks.some(({ label, value }) => label === own?.label && value !== 0),
  );
  return arePointsHeld && own?.shared !== isShared(draft)
    ? "The points held now are set aside, and come back if you change this back."
    : undefined;
}
