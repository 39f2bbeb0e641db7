import type { ReactNode } from "react";
import { counted } from "../../campaign/basics/wording.js";
import type { Snapshot } from "../../engine/views.js";
import { Fold, Section } from "./layout.js";

const SHOWN = 3;

function Dates({ items }: { items: Snapshot["coming"] }): ReactNode {
  return (
    <ol className="rows">
      {items.map(({ date, days, text }) => (
        <li key={`${date} ${text}`} className="dated">
          <span>{text}</span>
          <small>
            <span className="on">
              {date}
              <br />
            </span>
            in {counted(days, "day")}
          </small>
        </li>
      ))}
    </ol>
  );
}

export function Coming({ items }: { items: Snapshot["coming"] }): ReactNode {
  return (
    items.length > 0 && (
      <Section title="Coming">
        <Dates items={items.slice(0, SHOWN)} />
        {items.length > SHOWN && (
          <Fold title={`${items.length - SHOWN} more`}>
            <Dates items={items.slice(SHOWN)} />
          </Fold>
        )}
      </Section>
    )
  );
}
