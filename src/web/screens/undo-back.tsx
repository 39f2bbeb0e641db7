import type { ReactNode } from "react";
import { useOverlay } from "../actions/overlay.js";
import { canBeUndone } from "../actions/undo-button.js";
import { useHistory, useQuote } from "../api/reads.js";
import { useSend } from "../api/writes.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Entries } from "../parts/entries.js";
import { Complaint, Loaded } from "../parts/layout.js";

const SHOWN = 100;

/** Lists every entry that would be undone, and asks for confirmation. */
export function UndoBack({ entry, onClose }: { entry: number; onClose(): void }): ReactNode {
  const overlay = useOverlay();
  const command = { type: "undo.back", entry };
  const offer = useQuote(command).data;
  const toUndo = useHistory({ after: entry - 1, limit: SHOWN });
  const sending = useSend((played) => {
    onClose();
    overlay.played(played, command);
  });
  return (
    <Dialog title={`Undo back to entry ${entry}`} onClose={onClose}>
      <p>{offer?.preview?.join(" ")}</p>
      <p className="muted">This cannot be taken back: whatever is still wanted must be entered again.</p>
      <Complaint error={sending.error ?? offer?.refusal} />
      <div className="row ends">
        <Button onClick={onClose}>Cancel</Button>
        <Button tone="primary" disabled={!offer || sending.isWaiting} onClick={() => sending.send(command)}>
          Undo them all
        </Button>
      </div>
      <Loaded query={toUndo}>
        {(entries) => (
          <>
            <Entries entries={entries.filter(canBeUndone)} />
            {entries.length === SHOWN && <p className="muted">Only the latest {SHOWN} entries are listed.</p>}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
