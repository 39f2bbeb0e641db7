import type { ReactNode } from "react";
import { DAYS_A_WEEK } from "../../../campaign/dates.js";
import { Decisions } from "../../acts/decisions.js";
import { usePlay, useStage } from "../../acts/stage.js";
import { Button } from "../../parts/button.js";
import { Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";

const type = "calendar.advance";

export function TimeButtons(): ReactNode {
  const { due, boundFor } = useTable().snapshot;
  const stage = useStage();
  const play = usePlay();
  return (
    <fieldset className="row" aria-label="Move time" disabled={due.length > 0}>
      {boundFor !== null && (
        <Button tone="primary" onClick={() => play({ type, to: boundFor })}>
          Continue to {boundFor}
        </Button>
      )}
      <Button onClick={() => play({ type, days: 1 })}>+1 day</Button>
      <Button onClick={() => play({ type, days: DAYS_A_WEEK })}>+1 week</Button>
      <Button onClick={() => stage.show({ kind: "act", command: { type }, title: "Move time" })}>
        Further…
      </Button>
    </fieldset>
  );
}

export function Due(): ReactNode {
  const table = useTable();
  const { due } = table.snapshot;
  const characters = [...new Set(due.flatMap(({ character }) => table.character(character) ?? []))];
  return (
    due.length > 0 && (
      <Section title="Due before time can move" urgent>
        {characters.map((character) => (
          <Decisions key={character.id} character={character} />
        ))}
      </Section>
    )
  );
}
