import { didYouMean } from "../../campaign/basics/names.js";
import { refuse } from "../../campaign/basics/refusal.js";
import * as field from "../../campaign/contract/fields.js";
import { asked } from "../../campaign/contract/forms.js";
import { traitsHeld } from "../../campaign/traits/traits.js";
import { wayKey } from "./learning.js";
import { progressOf } from "./record.js";
import { givenWays, isShared, type Rule, type Way } from "./rule.js";
import { whyIneligible } from "./rules.js";

// The fields and checks that the earn and grant commands share.

export const TALLY = asked(field.name.optional(), ({ state, character }) => {
  const rule = state.settings["own.rule"];
  const likely = character ? [...progressOf(character).tallies.keys(), ...traitsHeld(character)] : [];
  const suggestions = [...new Set(likely)].filter((trait) => !whyIneligible(rule, state, trait));
  return !isShared(rule) && { label: "Trait", kind: "trait", required: true, suggestions };
});

export function mustFitPool(rule: Rule, trait: string | undefined): void {
  const at = { path: ["trait"] };
  if (isShared(rule) && trait !== undefined)
    refuse("invalid", `Under ${rule.name}, ${rule.points} go into one pool, so name no trait.`, at);
  if (!isShared(rule) && trait === undefined)
    refuse("invalid", `Under ${rule.name}, each trait has its own ${rule.points}, so name one.`, at);
}

export function wayNamed(rule: Rule, written: string): Way {
  const way = rule.earn.find(({ name }) => wayKey(name) === wayKey(written));
  const names = givenWays(rule).map(({ name }) => name);
  if (way && way.when !== "throw") return way;
  const message = way
    ? `${way.name} is earned by task throws, and cannot be given.`
    : `${rule.name} has no way to earn called "${written}".${didYouMean(written, names)}`;
  return refuse("invalid", message, { path: ["way"] });
}
