import type { Edition } from "../../campaign/contract/edition.js";
import { LATER_RULES, laterDefaults } from "../common/later-editions.js";
import { dmByThirds } from "../common/task-throws.js";
import { COMPANION_XP, STUDY_PERIODS } from "./advancement.js";
import { MONGOOSE_SKILLS } from "./skills.js";

export const mongoose2 = {
  ...LATER_RULES,
  id: "mongoose2",
  name: "Mongoose Traveller, 2nd edition",
  advancement: [STUDY_PERIODS, COMPANION_XP],
  suggested: { advancement: STUDY_PERIODS.id },
  skills: MONGOOSE_SKILLS,
  attributeDm: (score) => (score <= 0 ? -3 : Math.min(3, dmByThirds(score))),
  defaults: { ...laterDefaults("Medic"), skillCap: true, skillCapFactor: 3 },
} as const satisfies Edition;
