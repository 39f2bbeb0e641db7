import { counted } from "../../../campaign/basics/wording.js";
import type { SystemPlanning } from "../../../planning/system-planning.js";
import { outline } from "../outline.js";
import { adjustments } from "./adjustments.js";
import { bot } from "./bot.js";
import { planner } from "./planner.js";

export const planning: SystemPlanning = {
  ...outline,
  bot,
  plan: planner,
  adjustments,
  strategies: {
    specialist: "Each review goes to the highest target.",
    generalist: "Each review goes to the highest target.",
    opportunist: "Each review goes to the highest target.",
    attributes: "Every LP is redirected to EDU.",
  },
  assumptions: ({ pace: { days, tasks } }) => [
    `Every ${counted(days, "day")} a PC makes ${counted(tasks, "task throw")}, on skills in proportion to their level.`,
  ],
};
