import { z } from "zod";
import { LIMITS } from "../basics/limits.js";
import { didYouMean, nameKey } from "../basics/names.js";
import { refuse } from "../basics/refusal.js";
import type { Award, Winner, Winners } from "../contract/awards.js";
import { defineCommand } from "../contract/commands.js";
import * as field from "../contract/fields.js";
import type { Context, Turn } from "../contract/turn.js";
import { characterNamed, isActive, mustBeActive, mustBePc } from "../state/party.js";
import type { State } from "../state/state.js";
import { traitNamed } from "../traits/traits.js";
import { episodeEnded, latestEpisode, participants } from "./episodes.js";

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
  const attendance = listAwards(turn).find(({ suggested }) => suggested);
  const present =
    winners[attendance?.id ?? ""]?.map(({ character }) => character) ?? participants(state).filter(isActive);
  turn.concern("everybody");
  turn.record(episodeEnded, { title, episodes, present: present.map(({ id }) => id) });
  turn.say(
    episodes === 1 ? `Episode ${number}${named} ends.` : `Episodes ${number} and ${number + 1}${named} end.`,
  );
  if (Object.values(winners).flat().length === 0) turn.say("Nobody earns anything.");
  for (const { episode } of turn.systems) episode?.pay(turn, winners, episodes);
}

const winnerField = z.union(
  [field.name, field.group({ character: field.name, trait: field.name.optional() })],
  'must be a name, or an object such as {"character": "Ayla", "trait": "DEX"}',
);

/** A winner who is listed twice wins once. */
function findWinners(state: State, award: Award, listed: readonly z.output<typeof winnerField>[]): Winner[] {
  const winners = listed.map((written): [string, Winner] => {
    const given = typeof written === "string" ? { character: written, trait: undefined } : written;
    const character = mustBePc(characterNamed(state, given.character));
    if (award.isForTheLiving) mustBeActive(character);
    if (Boolean(award.isByTrait) !== Boolean(given.trait))
      refuse("invalid", `${award.name} takes ${award.isByTrait ? "a" : "no"} trait with each winner.`, {
        path: ["awards", award.id],
      });
    const trait = given.trait && traitNamed(state, given.trait);
    return [`${character.id} ${nameKey(trait ?? "")}`, { character, trait: given.trait }];
  });
  return [...new Map(winners).values()];
}

export const EPISODE_FIELDS = { title: field.name.optional(), episodes: field.whole(1, 2).default(1) };

export const endEpisode = defineCommand({
  type: "episode.end",
  title: "End of episode",
  access: "referee",
  isBatchable: true,
  fields: {
    ...EPISODE_FIELDS,
    awards: field
      .table(field.reason, field.listOf(winnerField, 10 * LIMITS.characters))
      .default({})
      .describe("The winners, by award id. An award that is left out goes to its suggested winners."),
  },
  decide(turn, command): void {
    const awards = listAwards(turn);
    const ids = awards.map(({ id }) => id);
    for (const id of Object.keys(command.awards))
      if (!ids.includes(id))
        refuse("invalid", `This campaign has no award with the id "${id}".${didYouMean(id, ids)}`, {
          path: ["awards", id],
        });
    const winners = awards.map((award) => {
      const listed = command.awards[award.id] ?? award.suggested?.map(({ id }) => id) ?? [];
      return [award.id, findWinners(turn.state, award, listed)];
    });
    closeEpisode(turn, command, Object.fromEntries(winners));
  },
});
