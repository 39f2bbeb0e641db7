export const STRATEGIES = ["specialist", "generalist", "attributes"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** What each strategy does under each system. */
export const STRATEGY_WORDS: Record<Strategy, Record<string, string>> = {
  specialist: {
    xp: "XP are saved for the highest skill that is open.",
    lp: "Each review goes to the highest target.",
    book2: "Everyone keeps trying for the skills programme, on their two best skills.",
  },
  generalist: {
    xp: "XP go to the cheapest skill, and to a new one when that is no dearer.",
    lp: "Each review goes to the highest target.",
    book2: "Everyone keeps trying for the weapons programme.",
  },
  attributes: {
    xp: "XP are saved for the lowest attribute that is open.",
    lp: "Every LP is redirected to EDU.",
    book2: "Everyone keeps trying for the fitness programme.",
  },
};
