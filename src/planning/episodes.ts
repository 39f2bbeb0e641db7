import type { State } from "../campaign/state/state.js";
import type { Entry } from "../engine/entry.js";
import { runningIn, type SystemPlanning } from "./system-planning.js";

/** The episodes of the first running system that has any. */
export function episodesIn(systems: readonly SystemPlanning[], state: State): SystemPlanning["episodes"] {
  return runningIn(state, systems).find(({ episodes }) => episodes)?.episodes;
}

/** Where no system has episodes, game sessions count. */
export function endsEpisode(systems: readonly SystemPlanning[], state: State): (entry: Entry) => boolean {
  const endedBy = episodesIn(systems, state)?.endedBy ?? "session.ended";
  return ({ events }) => events.some(({ type }) => type === endedBy);
}
