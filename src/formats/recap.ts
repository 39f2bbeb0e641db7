import { z } from "zod";
import { refuse } from "../campaign/basics/refusal.js";
import { endsEpisode } from "../campaign/episodes/episodes.js";
import type { Audience } from "../engine/audience.js";
import type { Entry } from "../engine/entry.js";
import type { History } from "../engine/history.js";
import { readHistory } from "../engine/log.js";
import { type HistoryEntry, historyEntrySchema } from "../engine/views.js";
import { isCancelled } from "./cancelled.js";
import { escapeMarkdown } from "./markdown-text.js";

// The story of an episode, for the group's chat.

/** Limits the recap's length, since a campaign's first episode may end after years of play. */
const MOST_ENTRIES = 1_000;

export const recapSchema = z.object({
  ending: historyEntrySchema.describe("The entry that ended the episode."),
  text: z.string().describe("In Markdown. It holds only what the players may see, whoever asks for it."),
});
export type Recap = z.infer<typeof recapSchema>;

/** What the group will want to read again: points earned, fate tempted, and every throw that could raise a trait. */
function isHighlight({ rulebook }: History, entry: HistoryEntry): boolean {
  const { type, rolls, earned } = entry;
  const isLesson = rulebook.commands.get(type)?.kind.occasion === "lesson";
  return !isCancelled(entry) && (earned ?? (rolls.length > 0 && !isLesson));
}

function findHighlights(history: History, ending: Entry): HistoryEntry[] {
  const previous = history.entries.findLast(
    (entry) => entry.number < ending.number && history.isInForce(entry) && endsEpisode(entry),
  );
  const span = { after: previous?.number, before: ending.number, limit: MOST_ENTRIES };
  return readHistory(history, span, "players").filter((entry) => isHighlight(history, entry));
}

export function writeRecap(history: History, number: number, audience: Audience): Recap {
  const entry = history.entries[number - 1];
  const only = { after: number - 1, before: number + 1 };
  const [[ending], [shared]] = [readHistory(history, only, audience), readHistory(history, only, "players")];
  if (!entry || !ending || !endsEpisode(entry)) refuse("not-now", `Entry ${number} did not end an episode.`);

  const [headline = "", ...awards] = (shared?.lines ?? []).map(escapeMarkdown);
  const highlights = findHighlights(history, entry).map(({ text }) => `- ${escapeMarkdown(text)}`);
  const lines = [
    `**${escapeMarkdown(history.state.name)}, ${entry.date}.** ${headline}`,
    ...awards.map((award) => `- ${award}`),
    ...(highlights.length > 0 ? ["", "**Along the way**", ...highlights] : []),
  ];
  return { ending, text: lines.join("\n") };
}
