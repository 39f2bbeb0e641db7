import type { ReactNode } from "react";
import { useTable } from "../table.js";
import { PlayButton } from "./play-button.js";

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
