import type { State } from "../campaign/state/state.js";
import { type EventTest, runningIn, type SystemPlanning } from "./system-planning.js";

export interface Entry {
  date: string;
  events: Parameters<EventTest>[0][];
  rolls: { faces: number[] }[];
}

/** As much of a history as plans and forecasts read. */
export interface History {
  state: State;
  entries: readonly Entry[];
  isInForce(entry: Entry): boolean;
}

/** Those of the first running system that has any. */
export function episodesIn(systems: readonly SystemPlanning[], state: State): SystemPlanning["episodes"] {
  return runningIn(state, systems).find(({ episodes }) => episodes)?.episodes;
}

/** Where no system has episodes, game sessions count. */
export function endsEpisode(systems: readonly SystemPlanning[], state: State): (entry: Entry) => boolean {
  const endedBy = episodesIn(systems, state)?.endedBy ?? "session.ended";
  return ({ events }) => events.some(({ type }) => type === endedBy);
}
