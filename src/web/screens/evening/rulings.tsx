import { type ReactNode, useState } from "react";
import type { BallotView } from "../../../table/views.js";
import { useChange } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Dialog } from "../../parts/dialog.js";
import { Complaint } from "../../parts/layout.js";
import { platform } from "../../platform.js";
import { useTable } from "../../table.js";
import type { Voter } from "./voting.js";

function Ruling({ voter, onPass }: { voter: Voter; onPass(): void }): ReactNode {
  const table = useTable();
  const ruling = useChange();
  const { id, name, selfVote } = voter;
  const rule = (accepted: boolean): void =>
    ruling.mutate(["POST", table.route("/ballot/rulings"), { voter: id, accepted }]);
  if (!selfVote)
    return (
      <div className="notice">
        <span>
          <b>{name}</b> was turned down, and votes again: {platform.hasServer && "on their phone, "}on paper
          or here.
        </span>
        <Button aria-label={`Vote again here: ${name}`} onClick={onPass}>
          Vote again here
        </Button>
      </div>
    );
  return (
    <fieldset className="notice" aria-label={name} disabled={ruling.isPending}>
      <span>
        <b>{name}</b>, for their own {table.character(selfVote.candidate)?.name}: “{selfVote.reason}”
      </span>
      <div className="row">
        <Button onClick={() => rule(true)}>Accept</Button>
        <Button onClick={() => rule(false)}>Turn down</Button>
      </div>
      <Complaint error={ruling.error} />
    </fieldset>
  );
}

interface Props {
  ballot: BallotView;
  onPass(voter: Voter): void;
}

/** Those who wait for a ruling, or were turned down and have yet to vote again. */
export function unsettledIn({ voters }: BallotView): Voter[] {
  return voters.filter(({ selfVote, turnedDown }) => selfVote || turnedDown);
}

/** Votes for one's own PC. Only the referee may be looking. */
export function Rulings({ ballot, onPass }: Props): ReactNode {
  const voters = unsettledIn(ballot);
  if (voters.length === 0) return <p role="status">No vote is waiting for your ruling.</p>;
  return voters.map((voter) => <Ruling key={voter.id} voter={voter} onPass={() => onPass(voter)} />);
}

/** The first step looks the same whether there are any such votes or not. */
export function RulingsDialog({ onClose, ...props }: Props & { onClose(): void }): ReactNode {
  const [isAlone, setAlone] = useState(false);
  return (
    <Dialog title="For the referee only" onClose={onClose}>
      {isAlone ? (
        <>
          <Rulings {...props} />
          <Button onClick={onClose}>Done</Button>
        </>
      ) : (
        <>
          <p>
            If anyone voted for their own PC, you rule on it here before the ballot closes. Turn the screen
            away from the players first.
          </p>
          <Button tone="primary" onClick={() => setAlone(true)}>
            Only I can see the screen
          </Button>
        </>
      )}
    </Dialog>
  );
}
