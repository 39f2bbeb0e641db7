import { type ReactNode, useState } from "react";
import { counted } from "../../../campaign/basics/wording.js";
import type { BallotView } from "../../../table/views.js";
import { useChange } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Dialog } from "../../parts/dialog.js";
import { Complaint } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { Rulings, unsettledIn } from "./rulings.js";
import type { Slips } from "./slips.js";
import type { Voter } from "./voting.js";

interface Props {
  ballot: BallotView;
  slips: Slips;
  /** How many voters the table can see have not voted. */
  missing: number;
  onPass(voter: Voter): void;
  onClose(): void;
}

/** Closes the ballot. It opens the same whether or not a ruling waits, since the players may be looking. */
export function ClosingDialog({ ballot, slips, missing, onPass, onClose }: Props): ReactNode {
  const { route } = useTable();
  const [isRuling, setRuling] = useState(false);
  const closing = useChange();

  function confirm(): void {
    if (!isRuling && unsettledIn(ballot).length > 0) setRuling(true);
    else closing.mutate(["POST", route("/ballot/closing"), { slips }]);
  }
  return (
    <Dialog title="Close the ballot?" onClose={onClose}>
      {missing > 0 && (
        <p>
          {counted(missing, "voter has", "voters have")} not voted. With few votes in, the winner can give
          away who chose whom.
        </p>
      )}
      {isRuling ? (
        <Rulings ballot={ballot} onPass={onPass} />
      ) : (
        <p>
          Turn the screen away from the players first. If anyone voted for their own PC, you rule on it next.
        </p>
      )}
      <Complaint error={closing.error} />
      <div className="row ends">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          tone="primary"
          disabled={isRuling && ballot.voters.some(({ selfVote }) => selfVote)}
          onClick={confirm}
        >
          Close the ballot
        </Button>
      </div>
    </Dialog>
  );
}
