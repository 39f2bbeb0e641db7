import { type Day, yearOf } from "../../campaign/basics/dates.js";
import type { State } from "../../campaign/state/state.js";
import type { Limit } from "./rule.js";

/** How many game sessions and episodes have ended. A period begins when the one before it ends. */
export interface Ended {
  session: number;
  episode: number;
}

export function countEnded({ sessions, sessionOpen, episodes }: State): Ended {
  return { session: sessions - Number(sessionOpen), episode: episodes.ended };
}

/** Names the current period of a limit, as in "year-1105". Campaign files store these names. */
export function periodOf({ today, ended }: { today: Day; ended: Ended }, { per }: Limit): string {
  return `${per}-${per === "year" ? yearOf(today) : ended[per]}`;
}

const UNITS = { session: "game session", episode: "episode", year: "calendar year" };

export const writePeriod = ({ per }: Pick<Limit, "per">): string => UNITS[per];

/** Says when a limit that has been reached opens again. */
export function writeReopening(today: Day, { per }: Limit): string {
  const ending = per === "year" ? `the year ${yearOf(today)}` : `the ${UNITS[per]}`;
  return `until the end of ${ending}`;
}
