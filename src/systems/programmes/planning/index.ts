import type { SystemPlanning } from "../../../planning/system-planning.js";
import { outline } from "../outline.js";
import { selfImprovementOf } from "../record.js";
import { writePromise } from "../wording.js";
import { bot } from "./bot.js";

export const planning: SystemPlanning = {
  ...outline,
  bot,
  strategies: {
    specialist: "Everyone keeps trying for the skills programme, on their two best skills that can rise.",
    generalist: "Everyone keeps trying for the weapons programme.",
    opportunist: "Everyone keeps trying for the weapons programme.",
    attributes: "Everyone keeps trying for the fitness programme.",
  },
  caveats({ character, trait }): string[] {
    const { programme, skills = [], perWeek = 1 } = selfImprovementOf(character).pursuit ?? {};
    const isStudied = programme === "education" ? trait === "EDU" : skills.includes(trait);
    if (!isStudied || (programme !== "education" && programme !== "sabbatical")) return [];
    const effect = writePromise(programme, skills, perWeek, []);
    return [`${character.name}'s programme also raises ${trait}, which is not counted. ${effect}`];
  },
};
