import type { ReactNode } from "react";
import { Link } from "wouter";
import type { HistoryEntry } from "../../engine/views.js";
import { isJump, ReverseButton } from "../actions/reverse.js";
import { UndoButton } from "../actions/undo-button.js";
import { useHistory } from "../api/reads.js";
import { Entries } from "../parts/entries.js";
import { Loaded, Section } from "../parts/layout.js";
import { withQuery } from "../paths.js";
import { useTable } from "../table.js";

export function canBeUndone({ entry, undoes, undoneBy }: HistoryEntry): boolean {
  return entry > 1 && undoes === undefined && undoneBy === undefined;
}

/** Shows the latest entries of the campaign, or of one character. */
export function Feed({ title, character }: { title: string; character?: string }): ReactNode {
  const table = useTable();
  const latest = useHistory({ character, limit: 8 });
  const all = (
    <Link className="button quiet" href={withQuery(table.screen("/history"), { character })}>
      See all
    </Link>
  );
  return (
    <Section title={title} aside={all}>
      <Loaded query={latest}>
        {(entries) => {
          // Later entries about others may block undoing a character's latest entry, so Undo is offered only on the
          // campaign's latest.
          const last = entries.findLast(
            (entry) => canBeUndone(entry) && (!character || entry.entry === table.snapshot.entries),
          );
          return (
            <Entries
              entries={entries}
              actions={(entry) =>
                (entry === last || entry.entry === table.you.undoable) && (
                  <div className="entry-actions">
                    {isJump(entry) && <ReverseButton entry={entry.entry} verb="Shorten" />}
                    <UndoButton compact entry={entry.entry} />
                  </div>
                )
              }
            />
          );
        }}
      </Loaded>
    </Section>
  );
}
