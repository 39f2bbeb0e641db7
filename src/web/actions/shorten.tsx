import { type ReactNode, useState } from "react";
import { readingsOfDate, weekdayOf, writeDate } from "../../campaign/basics/dates.js";
import { counted } from "../../campaign/basics/wording.js";
import { useSend } from "../api/writes.js";
import { Button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { TextInput } from "../parts/inputs.js";
import { Complaint } from "../parts/layout.js";
import { useOverlay } from "./overlay.js";

export const ADVANCE = "calendar.advance";

/**
 * Replaces the latest calendar advance with a shorter one. The undo and the new advance are saved together or
 * not at all.
 */
export function Shorten({ entry, from, to }: { entry: number; from: string; to: string }): ReactNode {
  const overlay = useOverlay();
  const sending = useSend(overlay.played);
  const [typed, setTyped] = useState("");
  const [start = 0, end = 0] = [from, to].flatMap(readingsOfDate);
  const readings = /^\d+$/.test(typed.trim()) ? [start + Number(typed)] : readingsOfDate(typed);
  const day = readings.find((some) => some > start && some < end);
  if (end - start < 2) return <p>One day is the shortest that can pass. Undo it instead.</p>;
  function shorten(): void {
    if (day !== undefined) void sending.send({ type: ADVANCE, to: writeDate(day) }, { replacing: entry });
  }
  return (
    <Form onSubmit={shorten}>
      <TextInput
        label="Days that should have passed, or the date"
        hint={
          day === undefined
            ? `Fewer than ${end - start} days, or a date between ${from} and ${to}.`
            : `${counted(day - start, "day")} from ${from}, to ${weekdayOf(day)} ${writeDate(day)}.`
        }
        value={typed}
        onChange={setTyped}
      />
      <Complaint error={sending.error} />
      <div className="row ends">
        <Button onClick={() => overlay.show(undefined)}>Cancel</Button>
        <Button type="submit" tone="primary" disabled={day === undefined || sending.isWaiting}>
          Shorten
        </Button>
      </div>
    </Form>
  );
}
