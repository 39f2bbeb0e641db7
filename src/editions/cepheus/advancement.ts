import type { Advancement } from "../../campaign/contract/edition.js";

export const STUDY_WEEKS: Advancement = {
  id: "study-weeks",
  name: "Study weeks",
  summary: "A level takes as many weeks of study as all your skill levels added up, plus the level sought.",
  system: "own",
  // Study weeks is that system's default rule.
  settings: {},
};
