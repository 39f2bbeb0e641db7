import { z } from "zod";
import type { Award } from "../contract/awards.js";
import type { Context } from "../contract/turn.js";
import type { Character } from "../state/state.js";
import { isAwarded, latestEpisode, participants } from "./episodes.js";
import { listSessionAwards } from "./session-end.js";

const [text, flag] = [z.string(), z.boolean()];

const awardSchema = z.object({
  id: text,
  name: text,
  meaning: text,
  suggested: z.array(text).optional().describe("The PCs who win it unless the referee lists others."),
  isForTheLiving: flag.optional(),
  isByTrait: flag.optional(),
  question: text.optional().describe("What the ballot asks, if the players vote on it."),
});

export const episodeSchema = z.object({
  number: z.int().describe("The number of the episode in progress."),
  awarded: flag.describe("Whether an episode has ended since the latest session started."),
  tookPart: z.array(text).describe("The PCs who took part in this episode, dead ones too."),
  label: text.optional().describe("For the button that leads to the awards, if there are any."),
  marathon: text.optional().describe("What counting as two episodes does, if it changes any award."),
  awards: z.array(awardSchema),
  sessionAwards: z.array(awardSchema).describe("The awards that `session.end` can give."),
  hints: z.record(text, text).describe("Reminders of what a PC may have earned, by character id."),
});
export type EpisodeView = z.infer<typeof episodeSchema>;
export type AwardView = EpisodeView["awards"][number];

const namesOf = (characters: readonly Character[]): string[] => characters.map(({ name }) => name);

function viewAward({ suggested, ballot, ...award }: Award): AwardView {
  return {
    ...award,
    ...(suggested && { suggested: namesOf(suggested) }),
    ...(ballot && { question: ballot.question }),
  };
}

export function viewEpisode(context: Context): EpisodeView {
  const { state, systems } = context;
  const parts = systems.flatMap(({ episode }) => (episode?.awards(context).length ? episode : []));
  const hints = [...state.characters.values()].flatMap((character) => {
    const hint = !character.npc && parts.flatMap(({ hint }) => hint?.(character) ?? []).join(" ");
    return hint ? [[character.id, hint]] : [];
  });
  const [label, marathon] = [parts[0]?.label(context), parts.find((part) => part.marathon)?.marathon];
  return {
    number: latestEpisode(state) + 1,
    awarded: isAwarded(state),
    tookPart: namesOf(participants(state)),
    ...(label && { label }),
    ...(marathon && { marathon }),
    awards: parts.flatMap(({ awards }) => awards(context)).map(viewAward),
    sessionAwards: listSessionAwards(context).map(viewAward),
    hints: Object.fromEntries(hints),
  };
}
