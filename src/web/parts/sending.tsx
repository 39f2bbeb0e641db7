import { useIsMutating } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useUnsettled } from "../api/intents.js";

/** Shows that a change is being sent, without shifting the page's layout. */
export function Sending(): ReactNode {
  const intents = useUnsettled();
  const count = Math.max(intents.length, useIsMutating());
  const isOutOfTouch = intents.some(({ doubt }) => doubt === "unanswered");
  return (
    <div className="sending" aria-live="polite">
      {isOutOfTouch ? (
        <p className="unanswered">Out of touch. Still trying, so do not enter it again.</p>
      ) : (
        count > 0 && <p>{count === 1 ? "Sending…" : `Sending ${count}…`}</p>
      )}
    </div>
  );
}
