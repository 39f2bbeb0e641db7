import { type ReactNode, useState } from "react";
import type { BallotView } from "../../../table/views.js";
import { useChange } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { ConfirmButton } from "../../parts/confirm-button.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { NumberInput } from "../../parts/inputs.js";
import { Complaint, Fold, Section } from "../../parts/layout.js";
import { platform } from "../../platform.js";
import { useTable } from "../../table.js";
import { findVotedAward } from "./awards.js";
import { ClosingDialog } from "./closing-dialog.js";
import { writeWinners } from "./players-evening.js";
import { RulingsDialog } from "./rulings.js";
import { useSlips } from "./slips.js";
import { type Voter, Voting } from "./voting.js";

/** Whoever holds the laptop sees this, so a vote that was turned down still looks cast. */
const seemsCast = ({ voted, turnedDown }: Voter): boolean => voted || turnedDown === true;

function VoterRow({ voter, onPass }: { voter: Voter; onPass(): void }): ReactNode {
  return (
    <li className="voter row ends">
      <b>{voter.name}</b>
      {seemsCast(voter) ? (
        <span className="good">
          <Icon name="check" /> has voted
        </span>
      ) : (
        <Button aria-label={`Vote here: ${voter.name}`} onClick={onPass}>
          Vote here
        </Button>
      )}
    </li>
  );
}

function OpenBallot({ ballot }: { ballot: BallotView }): ReactNode {
  const { route } = useTable();
  const [passedTo, setPassedTo] = useState<string>();
  const [dialog, setDialog] = useState<"rulings" | "closing">();
  const [slips, setSlips] = useSlips(ballot);
  const discarding = useChange();
  const counts = Object.values(slips).reduce((total: number, count) => total + (count ?? 0), 0);
  const missing = ballot.voters.filter((voter) => !seemsCast(voter)).length - counts;
  const voter = ballot.voters.find(({ id, voted }) => id === passedTo && !voted);
  // The choice leaves the screen once the vote is in, even if its answer was lost.
  if (passedTo !== undefined && !voter) setPassedTo(undefined);
  const closeDialog = (): void => setDialog(undefined);
  function pass({ id }: Voter): void {
    closeDialog();
    setPassedTo(id);
  }
  return (
    <>
      <p className="muted">
        Players vote {platform.hasServer && "on their phones, "}on this screen passed round, or on paper.
      </p>
      <ul className="rows voters">
        {ballot.voters.map((voter) => (
          <VoterRow key={voter.id} voter={voter} onPass={() => pass(voter)} />
        ))}
      </ul>
      {/* Folded again for each voter, who must see no count. */}
      <Fold key={passedTo} title="Count paper slips">
        <div className="fields">
          {ballot.candidates.map(({ id, name }) => (
            <NumberInput
              key={id}
              label={`Slips for ${name}`}
              min={0}
              max={ballot.voters.length}
              stepsFrom={0}
              placeholder="0"
              value={slips[id]}
              onChange={(count) => setSlips({ ...slips, [id]: count })}
            />
          ))}
        </div>
      </Fold>
      <Complaint error={discarding.error} />
      <div className="row ends">
        <ConfirmButton
          tone="quiet"
          label="Throw it away"
          warning={(counts > 0 || ballot.voters.some(seemsCast)) && "The votes cast so far will be lost."}
          onConfirm={() => discarding.mutate(["DELETE", route("/ballot")])}
        />
        <Button onClick={() => setDialog("rulings")}>Referee only…</Button>
        <Button tone={missing > 0 ? undefined : "primary"} onClick={() => setDialog("closing")}>
          Close the ballot
        </Button>
      </div>
      {dialog === "rulings" && <RulingsDialog ballot={ballot} onPass={pass} onClose={closeDialog} />}
      {dialog === "closing" && (
        <ClosingDialog {...{ ballot, slips, missing }} onPass={pass} onClose={closeDialog} />
      )}
      {voter && (
        <Dialog title="Secret ballot" whose={voter.name} onClose={() => setPassedTo(undefined)}>
          <Voting ballot={ballot} voter={voter} onVoted={() => setPassedTo(undefined)} />
        </Dialog>
      )}
    </>
  );
}

export function RefereeBallot({ characters }: { characters: readonly string[] }): ReactNode {
  const table = useTable();
  const { ballot, route } = table;
  const title = `Secret ballot for ${findVotedAward(table.snapshot)?.name}`;
  const opening = useChange();
  if (ballot && !ballot.winners)
    return (
      <Section title={title}>
        <OpenBallot key={ballot.opened} ballot={ballot} />
      </Section>
    );
  const invitation =
    characters.length > 0
      ? "The players vote, and you do not. Only the winner is ever shown."
      : "Tick an award for those who took part, and they can vote.";
  return (
    <Section title={title}>
      <div className="row ends">
        <p role="status">{ballot?.winners ? writeWinners(table, ballot.winners) : invitation}</p>
        <ConfirmButton
          tone={ballot ? "quiet" : "primary"}
          disabled={characters.length === 0}
          label={ballot ? "Vote again" : "Open the ballot"}
          warning={ballot !== null && "This result will be forgotten."}
          onConfirm={() => opening.mutate(["POST", route("/ballot"), { characters }])}
        />
      </div>
      <Complaint error={opening.error} />
    </Section>
  );
}
