import type { Award, Winners } from "../contract/awards.js";
import { defineCommand } from "../contract/commands.js";
import * as field from "../contract/fields.js";
import type { Context, Turn } from "../contract/turn.js";
import { isActive } from "../state/party.js";
import { episodeEnded, latestEpisode, participants } from "./episodes.js";
import { keepAwards, listNominees } from "./noted-awards.js";
import { readWinners, WINNERS } from "./winners.js";

/** Lists the awards of all running systems. */
export function listAwards(context: Context): Award[] {
  return context.systems.flatMap(({ episode }) => episode?.awards(context) ?? []);
}

/** Ends the episode and has each system pay its awards. An award that `winners` leaves out is not given. */
export function closeEpisode(
  turn: Turn,
  { title, episodes }: { title?: string; episodes: number },
  winners: Winners,
): void {
  const { state } = turn;
  const number = latestEpisode(state) + 1;
  const named = title === undefined ? "" : `, "${title}",`;
  // An award with suggested winners is filled in from attendance. If the referee changed its winners, those winners
  // count as the PCs who attended.
  const awards = listAwards(turn);
  const attendance = awards.find(({ suggested }) => suggested);
  const present =
    winners[attendance?.id ?? ""]?.map(({ character }) => character) ?? participants(state).filter(isActive);
  turn.concern("everybody");
  turn.say(
    episodes === 1 ? `Episode ${number}${named} ends.` : `Episodes ${number} and ${number + 1}${named} end.`,
  );
  if (Object.values(winners).flat().length === 0) turn.say("Nobody earns anything.");
  for (const { episode } of turn.systems) episode?.pay(turn, winners, episodes);
  keepAwards(turn, awards, winners);
  // This comes last, so that the awards count toward the limits of the episode that earned them.
  turn.record(episodeEnded, { title, episodes, present: present.map(({ id }) => id) });
}

export const EPISODE_FIELDS = { title: field.name.optional(), episodes: field.whole(1, 2).default(1) };

export const endEpisode = defineCommand({
  type: "episode.end",
  title: "End of episode",
  access: "referee",
  isBatchable: true,
  fields: {
    ...EPISODE_FIELDS,
    awards: WINNERS.describe(
      "The winners, by award id. An award that is left out goes to its suggested winners.",
    ),
  },
  decide(turn, command): void {
    const awards = listAwards(turn);
    const suggested = Object.fromEntries(
      awards.map((award) => [
        award.id,
        [
          ...(award.suggested ?? []).map((pc) => pc.id),
          ...listNominees(turn.state, award).map(({ character, trait }) => ({
            character: character.id,
            trait,
          })),
        ],
      ]),
    );
    closeEpisode(turn, command, readWinners(turn.state, awards, { ...suggested, ...command.awards }));
  },
});
