import type { Edition } from "../../campaign/contract/edition.js";
import { LATER_RULES, laterDefaults } from "../common/later-editions.js";
import { dmByThirds } from "../common/task-throws.js";
import { STUDY_WEEKS } from "./advancement.js";
import { CEPHEUS_SKILLS } from "./skills.js";

export const cepheus = {
  ...LATER_RULES,
  id: "cepheus",
  name: "Cepheus Engine",
  advancement: [STUDY_WEEKS],
  suggested: { advancement: STUDY_WEEKS.id },
  skills: CEPHEUS_SKILLS,
  attributeDm: dmByThirds,
  defaults: laterDefaults("Medicine"),
} as const satisfies Edition;
