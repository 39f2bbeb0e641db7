import { endsEpisode } from "../campaign/episodes/episodes.js";
import type { State } from "../campaign/state/state.js";
import type { Entry } from "../engine/entry.js";

/** A table that has played more game sessions than this since its last episode no longer ends episodes. */
const MOST_SESSIONS_AN_EPISODE = 10;

/** Whether the table ends episodes. If it does not, plans and forecasts count each game session as one. */
export function hasEpisodes({ episodes, sessions }: State): boolean {
  return episodes.ended > 0 && sessions - (episodes.sessionsAtLast ?? 0) <= MOST_SESSIONS_AN_EPISODE;
}

/** Gives the test for an entry that ends what counts as an episode in this campaign. */
export function chooseEndTest(state: State): (entry: Entry) => boolean {
  return hasEpisodes(state)
    ? endsEpisode
    : ({ events }) => events.some(({ type }) => type === "session.ended");
}
