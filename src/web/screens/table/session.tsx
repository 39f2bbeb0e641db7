import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { listed } from "../../../campaign/basics/wording.js";
import { useOverlay } from "../../actions/overlay.js";
import { PlayButton } from "../../actions/play-button.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Ticks } from "../../parts/choices.js";
import { Dialog } from "../../parts/dialog.js";
import { Complaint, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { EndSessionButton } from "../episode/end-session.js";

function Attendance({ names, onClose }: { names: readonly string[]; onClose(): void }): ReactNode {
  const table = useTable();
  const [present, setPresent] = useState<readonly string[]>(
    names.filter((name) => table.character(name)?.expected),
  );
  const overlay = useOverlay();
  const starting = useSend((played, command) => {
    onClose();
    overlay.played(played, command);
  });
  return (
    <Dialog title="Start a game session" onClose={onClose}>
      <Ticks
        label="Who is here?"
        value={present}
        onChange={setPresent}
        choices={names.map((value) => ({
          value,
          label: value,
          hint: table.character(value)?.guest ? "A guest" : undefined,
        }))}
      />
      <Complaint error={starting.error} />
      <Button
        tone="primary"
        disabled={starting.isWaiting}
        onClick={() => starting.send({ type: "session.start", present })}
      >
        Start
      </Button>
    </Dialog>
  );
}

export function Session(): ReactNode {
  const table = useTable();
  const { sessionOpen, sessions, episode } = table.snapshot;
  const [isStarting, setStarting] = useState(false);
  const pcs = table.activePcs;
  const absent = pcs.filter(({ present }) => !present).map(({ name }) => name);
  if (pcs.length === 0 && !sessionOpen) return null;
  if (!sessionOpen)
    return (
      <Section title="Game session">
        <div className="row ends">
          <p className="muted">None is open.</p>
          {table.isReferee && (
            <Button tone="primary" onClick={() => setStarting(true)}>
              Start session {sessions + 1}
            </Button>
          )}
        </div>
        {isStarting && <Attendance names={absent} onClose={() => setStarting(false)} />}
      </Section>
    );
  return (
    <Section title={`Game session ${sessions}`}>
      <div className="row ends">
        <p>{absent.length === 0 ? "Everybody is present." : `Absent: ${listed(absent)}.`}</p>
        {table.isReferee && (
          <div className="row">
            {absent.map((character) => (
              <PlayButton key={character} icon="plus" command={{ type: "session.join", character }}>
                {character} joins
              </PlayButton>
            ))}
            {episode.label && (
              <Link className="button" href={table.screen("/episode")}>
                {episode.label}
              </Link>
            )}
            <EndSessionButton />
          </div>
        )}
      </div>
    </Section>
  );
}
