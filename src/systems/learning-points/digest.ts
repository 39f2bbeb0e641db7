import { listed } from "../../campaign/basics/wording.js";
import type { Settings } from "../../campaign/state/extensions.js";
import { LOWEST_TARGET } from "./rules.js";

const EARNING = {
  boxcars: "A natural 12 on a task throw",
  "boxcars-and-snake-eyes": "A natural 12 or 2 on a task throw",
  "every-throw": "Every task throw",
};

export function digest(settings: Settings): string[] {
  const divisors = Object.entries({
    "an attribute": settings["lp.attributeDivisor"],
    ...settings["lp.divisors"],
  });
  return [
    `${EARNING[settings["lp.earnOn"]]} earns 1 LP in its skill or, if the player prefers, in the attribute that bore on it.`,
    `On the review day, pick one trait and throw 2D at or under its LP to raise it. Divide them by ${listed(divisors.map(([trait, by]) => `${by} for ${trait}`))}, rounding down. That target must be ${LOWEST_TARGET} or more. Success clears the tally.`,
    "A graded course ends with 2D at or under EDU. A pass earns 1 LP, and 1 more for each point under.",
  ];
}
