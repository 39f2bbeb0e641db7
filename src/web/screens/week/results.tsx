import { type ReactNode, useState } from "react";
import type { JumpReport } from "../../../formats/jump-report.js";
import { PlayButton } from "../../actions/play-button.js";
import { canBeUndone } from "../../actions/undo-button.js";
import { useHistory } from "../../api/reads.js";
import { Button } from "../../parts/button.js";
import { Dice } from "../../parts/dice.js";
import { Entries } from "../../parts/entries.js";
import { Fold, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { UndoBack } from "../undo-back.js";

function Outcome({ name, rolls, changes, summary }: JumpReport["outcomes"][number]): ReactNode {
  return (
    <li className="week-outcome">
      <div className="row ends">
        <b>{name}</b>
        <span className="throws">
          {[...rolls.entries()].map(([place, { faces }]) => (
            <Dice key={place} faces={faces} />
          ))}
        </span>
      </div>
      <p className={changes.length > 0 ? "changed" : "muted"}>{changes.join(", ") || "No change"}</p>
      {summary && <small>{summary}</small>}
    </li>
  );
}

/** A line for each PC, with the entries' own words folded below. */
export function Results({ report, mayUndo }: { report: JumpReport; mayUndo: boolean }): ReactNode {
  const { date } = useTable().snapshot;
  const [isAsking, setAsking] = useState(false);
  const entries = useHistory({ after: report.first - 1, limit: 1_000 }).data ?? [];
  const look = { tone: "quiet", icon: "undo", disabled: !mayUndo } as const;
  const undo = report.undo ? (
    <PlayButton {...look} command={report.undo} conditions={{ seen: report.seen }}>
      Undo
    </PlayButton>
  ) : (
    <Button {...look} onClick={() => setAsking(true)}>
      Undo…
    </Button>
  );
  return (
    <Section title={`From ${report.from} to ${date}`} aside={undo}>
      <ul className="rows" aria-live="polite">
        {report.outcomes.map((outcome) => (
          <Outcome key={outcome.name} {...outcome} />
        ))}
      </ul>
      <Fold title="All that happened">
        <Entries entries={entries.filter(canBeUndone)} />
      </Fold>
      {isAsking && <UndoBack entry={report.first} onClose={() => setAsking(false)} />}
    </Section>
  );
}
