import type { Rule } from "./rule.js";

/** This rule follows the reference document named in `source`. */
export const STUDY_WEEKS: Rule = {
  name: "Study weeks",
  source: "Cepheus Engine System Reference Document",
  points: "weeks",
  pool: "per-trait",
  earn: [{ name: "Study", when: "week" }],
  price: { skill: "levels + sought" },
  firstLevel: 0,
  barred: ["Jack-of-all-Trades"],
  automatic: true,
};

/** Example rules that a referee can start from, each with a short description. */
export const STARTERS: readonly { gist: string; rule: Rule }[] = [
  { gist: "Weeks of study add up. The more you know, the longer it takes.", rule: STUDY_WEEKS },
  {
    gist: "Eight weeks of study, and then a throw to see whether it stuck.",
    rule: {
      name: "Study periods",
      points: "successes",
      pool: "per-trait",
      earn: [{ name: "Study", when: "week", every: 8, check: { target: 8, dm: "DM(EDU)" } }],
      price: { skill: "sought" },
      firstLevel: 0,
      allowed: "OR(sought = 0, levels < 3 * (INT + EDU))",
      barred: ["Jack-of-all-Trades"],
      automatic: true,
    },
  },
  {
    gist: "Points for each evening, spent on anything at a fixed price.",
    rule: {
      name: "Session points",
      points: "points",
      pool: "shared",
      earn: [
        { name: "Played", when: "episode" },
        { name: "Shone", when: "episode" },
      ],
      price: { skill: "4 * sought + 4", attribute: 'sought * IF(IS("INT", "EDU"), 4, 2)' },
      firstLevel: 0,
      barred: ["SOC"],
    },
  },
  {
    gist: "Using a trait earns ticks, and ticks buy a throw to raise it.",
    rule: {
      name: "Practice",
      points: "ticks",
      pool: "per-trait",
      earn: [
        { name: "It mattered", when: "episode" },
        { name: "Extremes", when: "throw", if: "OR(natural = 12, effect <= -4)" },
      ],
      price: { skill: "2 * sought", attribute: "sought" },
      attempt: { target: "6 + FLOOR(sought / 2)", dm: "DM(INT) + fails", lose: 1, lockDays: 28 },
    },
  },
];
