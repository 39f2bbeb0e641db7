import type { Award, Winners } from "../../campaign/contract/awards.js";
import type { Context, EpisodeHooks, SessionHooks, Turn, WeekHooks } from "../../campaign/contract/turn.js";
import { activePcs } from "../../campaign/state/party.js";
import { earn } from "./earning.js";
import { whyUsedUp } from "./learning.js";
import { isShared, type Way } from "./rule.js";
import { labelIn } from "./sheet.js";
import { situationOf } from "./turn-learner.js";
import { activityId, awardId } from "./way-ids.js";

// The ways to earn that are offered at the end of a game session or an episode, and in a week in jump.

type Ending = "session" | "episode";

function listWays({ state }: Context, occasion: Way["when"]): Way[] {
  return state.settings["own.rule"].earn.filter(({ when }) => when === occasion);
}

/** An award has no place for a teacher's name, so a way that needs one is given from the character's page. */
function listAwarded(context: Context, ending: Ending): Way[] {
  return listWays(context, ending).filter(({ teacher }) => !teacher);
}

function listAwards(context: Context, ending: Ending): Award[] {
  const { state } = context;
  const isByTrait = !isShared(state.settings["own.rule"]);
  const meaning = `earns ${labelIn(context)} by the table's rule.`;
  return listAwarded(context, ending).map((way, place) => ({
    ...{ id: awardId(way.name), name: way.name, meaning, isForTheLiving: true, isByTrait },
    ...(place === 0 &&
      !isByTrait && {
        meaning: `${meaning} It is filled in from attendance.`,
        suggested: activePcs(state).filter(
          (pc) => pc.attended === state.sessions && !whyUsedUp(situationOf(state, pc), way, undefined),
        ),
      }),
  }));
}

function payAwards(turn: Turn, winners: Winners, ending: Ending): void {
  for (const { name: way } of listAwarded(turn, ending))
    for (const { character, trait } of winners[awardId(way)] ?? [])
      turn.perform({ type: earn.type, character: character.id, way, trait });
}

export const session: SessionHooks = {
  awards: (context) => listAwards(context, "session"),
  pay: (turn, winners) => payAwards(turn, winners, "session"),
};

export const episode: EpisodeHooks = {
  awards: (context) => listAwards(context, "episode"),
  pay: (turn, winners) => payAwards(turn, winners, "episode"),
};

export const week: WeekHooks = {
  activities: (context) =>
    listWays(context, "week").map(({ name: way }) => ({
      id: activityId(way),
      label: way,
      command: { type: earn.type, way, times: 1 },
    })),
};
