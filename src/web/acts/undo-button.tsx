import type { ReactNode } from "react";
import { Button } from "../parts/button.js";
import { useTable } from "../table.js";
import { usePlay } from "./stage.js";

/** Always names its entry, so that it can never strike out someone else's newer one. */
export function UndoButton({ entry, compact }: { entry: number; compact?: boolean }): ReactNode {
  const { isReferee, you } = useTable();
  const play = usePlay();
  return (
    (isReferee || you.undoable === entry) && (
      <Button
        tone="quiet"
        icon="undo"
        aria-label={`Undo entry ${entry}`}
        title="Undo"
        onClick={() => play({ type: "undo", entry })}
      >
        {!compact && "Undo"}
      </Button>
    )
  );
}
