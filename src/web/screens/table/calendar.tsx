import type { ReactNode } from "react";
import { Link } from "wouter";
import { Decisions } from "../../actions/decisions.js";
import { useOverlay } from "../../actions/overlay.js";
import { PlayButton } from "../../actions/play-button.js";
import { Button } from "../../parts/button.js";
import { Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { TimeSteps } from "./time-steps.js";

const type = "calendar.advance";

export function TimeButtons(): ReactNode {
  const { snapshot, isReferee, screen } = useTable();
  const { due, boundFor } = snapshot;
  const overlay = useOverlay();
  return (
    <fieldset className="row" aria-label="Move time" disabled={due.length > 0}>
      {boundFor !== null && (
        <PlayButton tone="primary" command={{ type, to: boundFor }}>
          Continue to {boundFor}
        </PlayButton>
      )}
      <TimeSteps />
      <Button onClick={() => overlay.show({ kind: "command", command: { type }, title: "Move time" })}>
        Further…
      </Button>
      {isReferee && (
        <Link className="button" href={screen("/week")}>
          A week in jump
        </Link>
      )}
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
