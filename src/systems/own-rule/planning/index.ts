import { counted } from "../../../campaign/basics/wording.js";
import type { SystemPlanning } from "../../../planning/system-planning.js";
import { outline } from "../outline.js";
import { bot } from "./bot.js";
import { hasThrowWays, writeEpisode } from "./episodes.js";
import { planner } from "./planner.js";

const CHEAPEST = "The table's points go to the cheapest skill level.";

export const planning: SystemPlanning = {
  ...outline,
  bot,
  plan: planner,
  strategies: {
    specialist: "The table's points go to the highest skill that is open.",
    generalist: CHEAPEST,
    opportunist: CHEAPEST,
    attributes: "The table's points go to the lowest attribute that is open.",
  },
  assumptions({ settings, pace }): string[] {
    const rule = settings["own.rule"];
    const throws = `It also brings ${counted(pace.tasks, "task throw")} against 8+, on skills in proportion to their level.`;
    return [writeEpisode(rule, pace), ...(hasThrowWays(rule) ? [throws] : [])];
  },
};
