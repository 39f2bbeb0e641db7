import type { ReactNode } from "react";
import type { HistoryEntry } from "../../engine/views.js";
import { useTable } from "../table.js";
import { PlayButton } from "./play-button.js";

export function canBeUndone({ entry, undoes, undoneBy }: HistoryEntry): boolean {
  return entry > 1 && undoes === undefined && undoneBy === undefined;
}

/** The command always names its entry, so that it cannot undo a newer entry that someone else has just made. */
export function UndoButton({ entry, compact }: { entry: number; compact?: boolean }): ReactNode {
  const { isReferee, you } = useTable();
  return (
    (isReferee || you.undoable === entry) && (
      <PlayButton
        tone="quiet"
        icon="undo"
        aria-label={`Undo entry ${entry}`}
        title="Undo"
        command={{ type: "undo", entry }}
      >
        {!compact && "Undo"}
      </PlayButton>
    )
  );
}
