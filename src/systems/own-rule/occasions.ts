import type { Award } from "../../campaign/contract/awards.js";
import type { Context, EpisodeHooks, WeekHooks } from "../../campaign/contract/turn.js";
import { activePcs } from "../../campaign/state/party.js";
import { earn } from "./earning.js";
import { isShared, type Way } from "./rule.js";
import { labelIn } from "./sheet.js";
import { activityId, awardId } from "./way-ids.js";

// The ways to earn that are offered at the end of an episode, and in a week in jump.

function listWays({ state }: Context, occasion: Way["when"]): string[] {
  return state.settings["own.rule"].earn.flatMap(({ name, when }) => (when === occasion ? name : []));
}

function listAwards(context: Context): Award[] {
  const { state } = context;
  const isByTrait = !isShared(state.settings["own.rule"]);
  const meaning = `earns ${labelIn(context)} by the table's rule.`;
  return listWays(context, "episode").map((name, place) => ({
    ...{ id: awardId(name), name, meaning, isForTheLiving: true, isByTrait },
    ...(place === 0 &&
      !isByTrait && {
        meaning: `${meaning} It is filled in from attendance.`,
        suggested: activePcs(state).filter(({ attended }) => attended === state.sessions),
      }),
  }));
}

export const episode: EpisodeHooks = {
  label: (context) => `Award ${labelIn(context)}`,
  awards: listAwards,
  pay(turn, winners): void {
    for (const way of listWays(turn, "episode"))
      for (const { character, trait } of winners[awardId(way)] ?? [])
        turn.perform({ type: earn.type, character: character.id, way, trait });
  },
};

export const week: WeekHooks = {
  activities: (context) =>
    listWays(context, "week").map((way) => ({
      id: activityId(way),
      label: way,
      command: { type: earn.type, way, times: 1 },
    })),
};
