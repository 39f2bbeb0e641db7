import { type ReactNode, useState } from "react";
import type { Offer } from "../../engine/views.js";
import type { Command } from "../api/transport.js";
import { useSend } from "../api/writes.js";
import { Button } from "../parts/button.js";
import { Ticks } from "../parts/choices.js";
import { Complaint } from "../parts/layout.js";
import { useTable } from "../table.js";

/**
 * Whether to suggest starting a game session: either it would change the command's outcome, or the command
 * needs one.
 */
export function wantsSession({ type }: Command, offer: Offer | undefined): boolean {
  const isOpenToIt = !offer?.refusal || offer.refusal.facts?.needs === "session";
  return type === "throw" || (isOpenToIt && (offer?.withoutSession ?? offer?.refusal) !== undefined);
}

/**
 * Offers to start a game session before a throw, because a session started afterwards would not count the
 * throw. `loss` says what the player would lose.
 */
export function SessionOffer({ loss }: { loss: string | undefined }): ReactNode {
  const { snapshot, isReferee, activePcs } = useTable();
  const starting = useSend(() => {});
  const [present, setPresent] = useState<readonly string[]>();
  if (snapshot.sessionOpen) return null;
  if (!isReferee)
    return (
      <p className="notice">No game session is open. {loss} Ask the referee to start one before you throw.</p>
    );
  const pcs = activePcs.map(({ name }) => name);
  const expected = snapshot.characters.filter((character) => character.expected).map(({ name }) => name);
  const hasGuests = expected.length < pcs.length;
  return (
    <div className="notice">
      <p>
        No game session is open. {loss}{" "}
        {!present && `Starting a session marks every PC present${hasGuests ? " but past guests" : ""}.`}
      </p>
      {present && <Ticks label="Who is here?" value={present} onChange={setPresent} choices={pcs} />}
      <div className="row">
        <Button
          aria-disabled={starting.isWaiting}
          onClick={() => starting.send({ type: "session.start", present })}
        >
          Start one
        </Button>
        {!present && pcs.length > 1 && (
          <Button tone="quiet" onClick={() => setPresent(expected)}>
            {hasGuests ? "Say who is here" : "Someone is absent"}
          </Button>
        )}
      </div>
      <Complaint error={starting.error} />
    </div>
  );
}
