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

/** For `compare`: some systems together, and then each system by itself. */
export function besideEachSystem(systems: readonly string[]): string[] {
  const each = Object.keys(STRATEGY_WORDS.specialist);
  return [...new Set([each.filter((id) => systems.includes(id)).join("+"), ...each])].filter(Boolean);
}
