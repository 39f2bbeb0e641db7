import { type ReactNode, useState } from "react";
import { useOverlay } from "../../actions/overlay.js";
import { PlayButton } from "../../actions/play-button.js";
import { Terms } from "../../actions/terms.js";
import { useQuote } from "../../api/reads.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Dialog } from "../../parts/dialog.js";
import { Complaint } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { AwardGrid } from "./award-grid.js";
import { NO_CHANGES, traitWinnersOf, winnersOf, withTick } from "./awards.js";
import { TraitAward } from "./trait-awards.js";

const END = { type: "session.end" };

function SessionAwards({ onClose }: { onClose(): void }): ReactNode {
  const { snapshot, activePcs } = useTable();
  const overlay = useOverlay();
  const [draft, setDraft] = useState(NO_CHANGES);
  const pcs = activePcs.filter(({ present }) => present);
  const { sessionAwards } = snapshot.episode;
  const byTrait = sessionAwards.filter(({ isByTrait }) => isByTrait);
  const ending = {
    pcs,
    awards: sessionAwards.filter(({ isByTrait }) => !isByTrait),
    ballot: null,
    isAwarded: false,
  };
  const ticked = winnersOf(ending, draft);
  const command = { ...END, awards: { ...ticked, ...traitWinnersOf(byTrait, pcs, draft.details) } };
  const offer = useQuote(command).data;
  const sending = useSend((played, sent) => {
    onClose();
    overlay.played(played, sent);
  });
  return (
    <Dialog title={`End of game session ${snapshot.sessions}`} onClose={onClose}>
      {ending.awards.length > 0 && (
        <AwardGrid
          pcs={pcs}
          awards={ending.awards}
          hints={{}}
          winners={ticked}
          onTick={(...tick) => setDraft(withTick(ending, draft, ...tick))}
        />
      )}
      {byTrait.map((award) => (
        <TraitAward
          key={award.id}
          award={award}
          pcs={pcs}
          details={draft.details}
          onChange={(changes) => setDraft({ ...draft, details: { ...draft.details, ...changes } })}
        />
      ))}
      {offer && <Terms offer={offer} />}
      <Complaint error={sending.error ?? offer?.refusal} />
      <Button tone="primary" disabled={sending.isWaiting} onClick={() => sending.send(command)}>
        Give the awards and end the session
      </Button>
    </Dialog>
  );
}

/** If the rules award anything for a game session, the referee is first asked who has earned it. */
export function EndSessionButton(): ReactNode {
  const { sessionAwards } = useTable().snapshot.episode;
  const [isAsking, setAsking] = useState(false);
  if (sessionAwards.length === 0) return <PlayButton command={END}>End session</PlayButton>;
  return (
    <>
      <Button onClick={() => setAsking(true)}>End session</Button>
      {isAsking && <SessionAwards onClose={() => setAsking(false)} />}
    </>
  );
}
