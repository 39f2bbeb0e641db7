import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { HistoryEntry } from "../../../engine/views.js";
import { escapeMarkdown } from "../../../formats/markdown-text.js";
import { useOverlay } from "../../actions/overlay.js";
import { PlayButton } from "../../actions/play-button.js";
import { useHistory } from "../../api/reads.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { CopyBox } from "../../parts/copy-box.js";
import { Loaded, PageTitle, Section } from "../../parts/layout.js";
import { platform } from "../../platform.js";
import { SCREENS } from "../../systems/all.js";
import { useTable } from "../../table.js";
import { chatParts } from "./chat-parts.js";

const LOOKED_BACK = 1_000;

/** What the group will want to read again: points earned, fate tempted, and every throw that could raise a trait. */
const isHighlight = ({ type, rolls, earned }: HistoryEntry): boolean =>
  earned ?? (rolls.length > 0 && !SCREENS.some(({ routineThrows }) => routineThrows?.includes(type)));

function recapOf(
  campaign: string,
  { date, lines }: HistoryEntry,
  highlights: readonly HistoryEntry[],
): string {
  const [headline = "", ...awards] = lines.map(escapeMarkdown);
  const list = (items: readonly string[]): string[] => items.map((item) => `- ${item}`);
  const moments =
    highlights.length > 0
      ? ["", "**Along the way**", ...list(highlights.map(({ text }) => escapeMarkdown(text)))]
      : [];
  return [`**${escapeMarkdown(campaign)}, ${date}.** ${headline}`, ...list(awards), ...moments].join("\n");
}

function ForChat({ text }: { text: string }): ReactNode {
  const parts = chatParts(text);
  if (parts.length === 1) return <CopyBox label="Recap" rows={10} text={text} />;
  const labelled = parts.map((part, place) => ({ part, label: `Part ${place + 1} of ${parts.length}` }));
  return (
    <>
      <p className="muted">This is too long for one message on Discord, so it comes in parts.</p>
      {labelled.map(({ part, label }) => (
        <CopyBox key={label} label={label} rows={5} text={part} />
      ))}
    </>
  );
}

export function Recap({ entry }: { entry: number }): ReactNode {
  const [, navigate] = useLocation();
  const table = useTable();
  const overlay = useOverlay();
  const undoing = useSend(
    (undone, command) => {
      overlay.played(undone, command);
      navigate(table.screen("/episode"));
    },
    { onError: overlay.refused },
  );
  const earlier = useHistory({ before: entry + 1, limit: LOOKED_BACK });
  const record = earlier.data?.at(-1);
  function highlightsOf(entries: readonly HistoryEntry[]): HistoryEntry[] {
    const standing = entries.slice(0, -1).filter(({ undoneBy }) => undoneBy === undefined);
    const since = standing.slice(
      standing.findLastIndex(({ type, tag }) => type === record?.type && tag === record.tag) + 1,
    );
    // It goes to the players, so NPCs stay out of it.
    return since.filter(
      (entry) => isHighlight(entry) && entry.characters.every((name) => table.character(name)?.npc === false),
    );
  }
  return (
    <>
      <PageTitle title={record?.undoneBy ? "These awards were undone" : "The awards are given"} />
      <div className="columns">
        <div className="stack">
          <p className="terms lines" role="status">
            {record?.lines.join("\n")}
          </p>
          <div className="row">
            <Link className="button primary" href={table.screen()}>
              Back to the table
            </Link>
            {table.snapshot.sessionOpen && (
              <PlayButton command={{ type: "session.end" }}>End session</PlayButton>
            )}
            {record && !record.undoneBy && (
              <Button
                tone="quiet"
                icon="undo"
                aria-disabled={undoing.isWaiting}
                onClick={() => undoing.send({ type: "undo", entry })}
              >
                Undo and mend
              </Button>
            )}
          </div>
          {platform.SaveOffer && <platform.SaveOffer />}
        </div>
        <Section title="For the group's chat">
          <Loaded query={earlier}>
            {(entries) =>
              record && <ForChat text={recapOf(table.snapshot.name, record, highlightsOf(entries))} />
            }
          </Loaded>
        </Section>
      </div>
    </>
  );
}
