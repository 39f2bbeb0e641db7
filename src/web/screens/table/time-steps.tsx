import { type ReactNode, useRef } from "react";
import { DAYS_A_WEEK, type Day, readingsOfDate, writeDate } from "../../../campaign/basics/dates.js";
import { useOverlay } from "../../actions/overlay.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { useTable } from "../../table.js";

const STEPS = { "+1 day": 1, "+1 week": DAYS_A_WEEK };

/** The date that the latest tap asked for, and the entry that it made. That is unknown until the answer comes. */
interface Step {
  to: Day;
  entry?: number;
}

/**
 * Each tap asks for a date and not for a number of days. A tap that had to wait for the network therefore cannot add to
 * time that somebody else has moved meanwhile.
 */
export function TimeSteps(): ReactNode {
  const { snapshot } = useTable();
  const overlay = useOverlay();
  const latest = useRef<Step>(undefined);
  const { send, isWaiting } = useSend(
    (played, command) => {
      if (latest.current && command.to === writeDate(latest.current.to)) latest.current.entry = played.entry;
      overlay.played(played, command);
    },
    { repeats: true, onError: overlay.refused },
  );

  async function advance(days: number): Promise<void> {
    const [today = 0] = readingsOfDate(snapshot.date);
    const earlier = latest.current;
    // Quick taps count on from the previous tap, whose date the page does not show yet.
    const from = earlier && (earlier.entry ?? Infinity) > snapshot.entries ? earlier.to : today;
    const step = { to: from + days };
    latest.current = step;
    const isPlayed = await send({ type: "calendar.advance", to: writeDate(step.to) });
    if (!isPlayed && latest.current === step) latest.current = undefined;
  }

  return Object.entries(STEPS).map(([label, days]) => (
    // A disabled button would take the keyboard's focus away.
    <Button key={label} data-repeats aria-disabled={isWaiting || undefined} onClick={() => advance(days)}>
      {label}
    </Button>
  ));
}
