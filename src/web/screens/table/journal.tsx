import { type ReactNode, useState } from "react";
import { useOverlay } from "../../actions/overlay.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Dialog } from "../../parts/dialog.js";
import { Complaint, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";

/** Lists the notes that this seat may read, the latest first. */
function Notes(): ReactNode {
  const { snapshot, isReferee } = useTable();
  const { send, error } = useSend(useOverlay().played);
  return (
    <>
      <ol className="rows">
        {snapshot.notes.toReversed().map(({ note, date, text, character, award, shared }) => (
          <li key={note} className="entry">
            <div>
              <p className="lines">{text}</p>
              <small>
                {[date, character, award, isReferee && shared && "shared"].filter(Boolean).join(" · ")}
              </small>
            </div>
            {isReferee && !shared && (
              <Button
                tone="quiet"
                aria-label={`Share: ${text}`}
                onClick={() => send({ type: "note.share", note })}
              >
                Share
              </Button>
            )}
            {isReferee && (
              <Button
                tone="quiet"
                icon="close"
                aria-label={`Remove: ${text}`}
                onClick={() => send({ type: "note.remove", note })}
              />
            )}
          </li>
        ))}
      </ol>
      <Complaint error={error} />
    </>
  );
}

/** In solo play the notes are always in view. */
export function Journal(): ReactNode {
  const isEmpty = useTable().snapshot.notes.length === 0;
  return (
    <Section title="Journal">
      {isEmpty ? <p className="muted">Type “note:” and a line above, and it is kept here.</p> : <Notes />}
    </Section>
  );
}

export function NotesButton(): ReactNode {
  const { snapshot, isReferee } = useTable();
  const [isOpen, setOpen] = useState(false);
  return (
    snapshot.notes.length > 0 && (
      <>
        <Button tone="quiet" onClick={() => setOpen(true)}>
          Notes
        </Button>
        {isOpen && (
          <Dialog title="Notes" onClose={() => setOpen(false)}>
            {isReferee && <p className="muted">Players see only the notes that you share.</p>}
            <Notes />
          </Dialog>
        )}
      </>
    )
  );
}
