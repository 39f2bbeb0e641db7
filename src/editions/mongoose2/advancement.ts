import type { Advancement } from "../../campaign/contract/edition.js";

const ATHLETICS = '"Athletics", "Athletics (strength)", "Athletics (dexterity)", "Athletics (endurance)"';

/** Athletics is trained with the matching physical attribute, or with the best of the three for level 0. */
const STUDY_DM = [
  `IF(NOT(IS(${ATHLETICS})), DM(EDU),`,
  "IF(sought = 0, DM(MAX(STR, DEX, END)),",
  'IF(IS("Athletics (strength)"), DM(STR),',
  'IF(IS("Athletics (dexterity)"), DM(DEX), DM(END)))))',
].join(" ");

export const STUDY_PERIODS: Advancement = {
  id: "study-periods",
  name: "Study periods",
  summary: "Eight weeks of study end in an EDU check. Each level takes as many successes as its number.",
  system: "own",
  settings: {
    "own.rule": {
      name: "Study periods",
      points: "successes",
      pool: "per-trait",
      earn: [{ name: "Study", when: "week", every: 8, check: { target: 8, dm: STUDY_DM } }],
      // A price is at least 1, so level 0 takes one success.
      price: { skill: "sought" },
      firstLevel: 0,
      barred: ["Jack-of-all-Trades"],
      automatic: true,
    },
  },
};

export const COMPANION_XP: Advancement = {
  id: "companion-xp",
  name: "The Companion's XP",
  summary:
    "Each adventure earns a point for one skill or attribute. A skill's price doubles with each level.",
  system: "own",
  settings: {
    "own.rule": {
      name: "The Companion's XP",
      points: "XP",
      pool: "per-trait",
      earn: [{ name: "Adventure", when: "episode" }],
      price: { skill: "2 ^ (sought - 1)", attribute: 'IF(IS("INT", "EDU", "PSI"), 2 * sought, sought)' },
      firstLevel: 0,
      barred: ["SOC", "Jack-of-all-Trades"],
      automatic: true,
    },
  },
};
