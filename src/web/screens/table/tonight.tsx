import type { ReactNode } from "react";
import { Link } from "wouter";
import type { HistoryEntry } from "../../../engine/views.js";
import { isJump, ReverseButton } from "../../actions/reverse.js";
import { canBeUndone, UndoButton } from "../../actions/undo-button.js";
import { useHistory } from "../../api/reads.js";
import { Entries } from "../../parts/entries.js";
import { Loaded, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { Attendance } from "./attendance.js";
import { NotesButton } from "./journal.js";

const MOST_ENTRIES = 6;

function dropEarlierEvenings(entries: readonly HistoryEntry[]): HistoryEntry[] {
  const start = entries.findLastIndex((entry) => entry.type === "session.start" && canBeUndone(entry));
  return entries.slice(Math.max(0, start));
}

function Latest({ entries }: { entries: readonly HistoryEntry[] }): ReactNode {
  const { you } = useTable();
  const last = entries.findLast(canBeUndone);
  return (
    <Entries
      entries={entries}
      actions={(entry) =>
        (entry === last || entry.entry === you.undoable) && (
          <div className="entry-actions">
            {isJump(entry) && <ReverseButton entry={entry.entry} verb="Shorten" />}
            <UndoButton compact entry={entry.entry} />
          </div>
        )
      }
    />
  );
}

/** What has happened in this game session, or most lately if none is open. */
export function Tonight({ isSolo = false }: { isSolo?: boolean }): ReactNode {
  const { snapshot, screen } = useTable();
  const latest = useHistory({ limit: MOST_ENTRIES });
  const links = (
    <div className="row">
      {!isSolo && <NotesButton />}
      <Link className="button quiet" href={screen("/history")}>
        See all
      </Link>
    </div>
  );
  return (
    <Section title={snapshot.sessionOpen ? "Tonight" : "Latest"} aside={links}>
      {!isSolo && <Attendance />}
      <Loaded query={latest}>{(entries) => <Latest entries={dropEarlierEvenings(entries)} />}</Loaded>
    </Section>
  );
}
