import type { SkillList } from "../campaign/basics/skills.js";
import { CLASSIC_SKILLS } from "../editions/classic/skills.js";

/** The skill list with which character files are read and written. */
export const FILE_SKILLS: SkillList = CLASSIC_SKILLS;
