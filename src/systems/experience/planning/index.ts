import type { EventTest, SystemPlanning } from "../../../planning/system-planning.js";
import type { UsualAward } from "../awards.js";
import { observed, pointsChanged } from "../events.js";
import { outline } from "../outline.js";
import { adjustments } from "./adjustments.js";
import { bot } from "./bot.js";
import { writeEpisode, writeOptions } from "./episode.js";
import { planner } from "./planner.js";

function awarded(award: UsualAward): EventTest {
  return ({ type, cause }) => type === pointsChanged.type && cause === award;
}

const EVEN_FATE = "Fate is tempted when it is at least an even bet.";
const THRIFTY_FATE = "Fate is kept for levels that cost well under a new skill, and tempted when that pays.";

export const planning: SystemPlanning = {
  ...outline,
  bot,
  plan: planner,
  adjustments,
  strategies: {
    specialist: "XP are saved for the highest skill that is open, and for a new one when none can go higher.",
    generalist: "XP go to the cheapest skill, and to a new one when that is no dearer.",
    opportunist:
      "XP go to the cheapest skill that the dice can reach. Observations go to the cheapest that they would help, even while it is locked.",
    attributes: "XP are saved for the lowest attribute that is open.",
  },
  assumptions: ({ settings, pace, strategy }) => [
    writeEpisode(pace),
    ...writeOptions(settings, pace),
    ...(pace.fate && strategy ? [strategy === "opportunist" ? THRIFTY_FATE : EVEN_FATE] : []),
  ],
  observePace: ({ inParty, inFocus }) => ({
    fun: inParty(awarded("fun")),
    sacrifice: inParty(awarded("sacrifice")),
    mvp: inParty(awarded("mvp")),
    observations: inFocus(({ type }) => type === observed.type),
  }),
};
