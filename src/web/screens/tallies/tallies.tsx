import { type ReactNode, useEffect, useState } from "react";
import { counted } from "../../../campaign/basics/wording.js";
import {
  type CheckedEdit,
  checkEdits,
  dropObsolete,
  type Edit,
  isAt,
  placeSpareEdits,
  writeSaveMessage,
} from "../../../formats/tally-edits.js";
import type { Played } from "../../../table/views.js";
import { useOverlay } from "../../actions/overlay.js";
import { useSkillList } from "../../api/reads.js";
import { RequestError } from "../../api/transport.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { ConfirmButton } from "../../parts/confirm-button.js";
import { focusFirstInvalid } from "../../parts/frame.js";
import { Complaint, PageTitle } from "../../parts/layout.js";
import { readStored, useStored } from "../../stored.js";
import { useTable } from "../../table.js";
import { Due } from "../table/calendar.js";
import { Block } from "./block.js";

const UNSETTLED = "Nothing is saved until the marked cells are settled.";

const isSameEdit = (one: Edit, other: Edit): boolean => isAt(one, other) && one.text === other.text;

/** Finds the edit that caused the batch to be refused, with the reason. */
function refusedIn(sent: readonly CheckedEdit[], error: Error | null): CheckedEdit | undefined {
  if (!(error instanceof RequestError)) return undefined;
  const index = error.path?.[1];
  const edit = typeof index === "number" ? sent[index]?.edit : undefined;
  return edit && { edit, fault: `${error.facts?.cause ?? error.message}` };
}

export function TalliesScreen(): ReactNode {
  const { snapshot, storageKey } = useTable();
  const sheets = { ...snapshot, skillList: useSkillList() };
  const overlay = useOverlay();
  const key = storageKey("tallies");
  const [kept, setEdits] = useStored<Edit[]>(key, []);
  const [tried, setTried] = useState<{ verdicts: readonly CheckedEdit[] }>();
  const [showsAll, setShowsAll] = useState(false);
  const [played, setPlayed] = useState<Played>();
  const sending = useSend(setPlayed);
  // Wait for the updated sheets before reporting the save, because they show whether a cap limited any change.
  useEffect(() => {
    if (!played || snapshot.entries < played.entry) return;
    setPlayed(undefined);
    overlay.played({ ...played, text: writeSaveMessage(sheets, tried?.verdicts ?? []) }, { type: "batch" });
  });
  const edits = dropObsolete(sheets, kept);
  useEffect(() => {
    if (edits.length < kept.length) setEdits(edits);
  });

  // Half-typed text is not marked as a fault until the user taps Save.
  const refused = refusedIn(tried?.verdicts ?? [], sending.error);
  const verdicts = checkEdits(sheets, edits).map((verdict): CheckedEdit => {
    const { edit, fault } = verdict;
    if (refused && isSameEdit(refused.edit, edit) && verdict.command) return refused;
    const wasTried = tried?.verdicts.some((old) => isSameEdit(old.edit, edit));
    return fault && !wasTried ? { edit } : verdict;
  });
  const otherTrouble = refused ? undefined : sending.error;
  const hasFaults = verdicts.some(({ fault, theirs }) => fault !== undefined || theirs !== undefined);
  useEffect(() => {
    if (tried || sending.error) focusFirstInvalid();
  }, [tried, sending.error]);

  function change(next: Edit[]): void {
    // Clear the message about the last save, which would cover the Save button.
    overlay.tell(undefined);
    setEdits(next);
  }

  async function save(): Promise<void> {
    const placed = placeSpareEdits(sheets, edits);
    const judged = checkEdits(sheets, placed);
    const commands = judged.flatMap(({ command }) => command ?? []);
    sending.reset();
    setEdits(placed);
    setTried({ verdicts: judged });
    if (commands.length === 0 || commands.length < judged.length) return;
    // The corrections are differences from the values on this page, so they are refused if the campaign has changed.
    const isSaved = await sending.send(
      { type: "batch", title: "Tallies", commands },
      { seen: snapshot.entries },
    );
    const typedSince = (edit: Edit): boolean => !placed.some((sent) => isSameEdit(sent, edit));
    if (isSaved) setEdits((readStored<Edit[]>(key) ?? []).filter(typedSince));
  }

  const shown = snapshot.characters.filter(
    ({ id, npc, status }) =>
      showsAll || (!npc && status === "active") || edits.some(({ character }) => character === id),
  );
  return (
    <>
      <PageTitle title="Tallies">
        Type over what is there.
        {snapshot.tallies.some(({ byTrait }) => byTrait) &&
          " For a trait with no row, type its name and its value in the last row, as in “Navigation 7”."}
      </PageTitle>
      <Due />
      <div className="tallies">
        {shown.map((character) => (
          <Block
            key={character.id}
            character={character}
            edits={edits}
            verdicts={verdicts}
            onChange={change}
          />
        ))}
      </div>
      {shown.length < snapshot.characters.length && (
        <Button tone="quiet" onClick={() => setShowsAll(true)}>
          Show NPCs, the dead and the retired
        </Button>
      )}
      {verdicts.length > 0 && (
        <div className="action-bar">
          <Complaint error={hasFaults ? UNSETTLED : otherTrouble} />
          <div className="row">
            <ConfirmButton
              label="Discard"
              warning={verdicts.length > 1 && "All that you have typed here would be lost."}
              onConfirm={() => setEdits([])}
            />
            {/* Keep the focus in the cell. Leaving it may add a row, which would move this button during the tap. */}
            <Button
              tone="primary"
              disabled={sending.isWaiting}
              onMouseDown={(event) => event.preventDefault()}
              onClick={save}
            >
              Save {counted(verdicts.length, "change")}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
