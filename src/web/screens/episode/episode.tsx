import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { HistoryEntry } from "../../../engine/views.js";
import { useOverlay } from "../../actions/overlay.js";
import { Terms } from "../../actions/terms.js";
import { useHistory, useQuote } from "../../api/reads.js";
import type { Command } from "../../api/transport.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Complaint, Loaded, PageTitle, Section } from "../../parts/layout.js";
import { episodeAt, votedAwardAt } from "../../systems/running-screens.js";
import type { Details } from "../../systems/system-screens.js";
import { useTable } from "../../table.js";
import { AwardGrid } from "./award-grid.js";
import { isRepeat, lastAwardsIn, winnersOf, withTick } from "./awards.js";
import { useAwardsDraft } from "./awards-draft.js";
import { RefereeBallot } from "./referee-ballot.js";

const TAG = "episode";
/** Enough entries of one type to look past those that were undone. */
const LOOKED_BACK = 50;

function LastEpisode({ last }: { last: HistoryEntry }): ReactNode {
  return (
    <div className="notice">
      <span>{last.lines[0]}</span>
      <Link className="button" href={useTable().screen(`/episode/${last.entry}`)}>
        See its recap
      </Link>
    </div>
  );
}

/** So that one evening is not paid twice by mistake. */
function RepeatWarning({ onNew }: { onNew(): void }): ReactNode {
  return (
    <div className="notice grave">
      <span>
        <b>No game session has been played since those awards,</b> so they are not ticked again.
      </span>
      <Button onClick={onNew}>This is a new episode</Button>
    </div>
  );
}

function GiveAwards({ command }: { command: Command }): ReactNode {
  const { ballot, screen } = useTable();
  const overlay = useOverlay();
  const [, navigate] = useLocation();
  const offer = useQuote(command).data;
  const sending = useSend(({ entry }) => {
    overlay.tell(undefined);
    navigate(screen(`/episode/${entry}`));
  });
  const isVoting = ballot !== null && !ballot.winners;
  return (
    <>
      {offer && <Terms offer={offer} />}
      <Complaint error={sending.error ?? offer?.refusal} />
      {isVoting && <p className="muted">Close the ballot first.</p>}
      <Button tone="primary" disabled={isVoting || sending.isWaiting} onClick={() => sending.send(command)}>
        Give the awards
      </Button>
    </>
  );
}

function Closing({ last, isAwarded }: ReturnType<typeof lastAwardsIn>): ReactNode {
  const table = useTable();
  const { snapshot, ballot } = table;
  const parts = episodeAt(table);
  const number = parts.find((part) => part.number)?.number;
  const pcs = snapshot.characters.filter(({ npc }) => !npc);
  const ending = { pcs, awards: parts.flatMap(({ awards }) => awards), ballot, isAwarded };
  const [draft, setDraft] = useAwardsDraft(ending, last?.entry ?? 0, number);
  const winners = winnersOf(ending, draft);
  const won = Object.values(winners).flat();
  const tookPart = pcs.filter(
    ({ id, name }) => won.includes(id) || parts.some((part) => part.tookPart?.includes(name)),
  );
  const voted = votedAwardAt(table);
  const details = { value: draft.details, onChange: (details: Details) => setDraft({ ...draft, details }) };
  const commands = parts.flatMap(({ commandsFor }) => commandsFor(winners, draft.details));
  const typed = parts.filter(({ type }) => type !== undefined);
  const isOneCommand = parts.length === 1 && typed.length === 1;
  const title = number ? undefined : `The episode ends on ${snapshot.date}`;
  const command = (isOneCommand && commands[0]) || { type: "batch", tag: TAG, title, commands };
  // An episode in which nobody wins anything can be closed, but not by a second tap on the same evening.
  const isEmptyRepeat = isRepeat(ending, draft) && won.length === 0 && commands.length === typed.length;
  return (
    <>
      <PageTitle title={`End of ${number ? `episode ${number}` : "the episode"}`}>
        Tick what each PC has earned.
      </PageTitle>
      {last && <LastEpisode last={last} />}
      {isRepeat(ending, draft) && <RepeatWarning onNew={() => setDraft({ ...draft, isNew: true })} />}
      <div className="columns">
        <div>
          {Object.keys(winners).length > 0 && (
            <AwardGrid
              pcs={pcs}
              parts={parts}
              winners={winners}
              onTick={(...tick) => setDraft(withTick(ending, draft, ...tick))}
            />
          )}
          {parts.map(({ label, MoreAwards }) => MoreAwards && <MoreAwards key={label} {...details} />)}
          {voted && <RefereeBallot characters={tookPart.map(({ id }) => id)} />}
        </div>
        <Section title="Summary">
          {parts.map(({ label, DetailsInput }) => DetailsInput && <DetailsInput key={label} {...details} />)}
          {commands.length > 0 && !isEmptyRepeat ? (
            <GiveAwards command={command} />
          ) : (
            <p className="muted">Nobody has earned anything yet.</p>
          )}
        </Section>
      </div>
    </>
  );
}

export function EpisodeScreen(): ReactNode {
  const batched = `batch.${TAG}`;
  const type = episodeAt(useTable()).find((part) => part.type)?.type ?? batched;
  const alone = useHistory({ type, limit: LOOKED_BACK });
  const batches = useHistory({ type: batched, limit: LOOKED_BACK });
  const sessions = useHistory({ type: "session.start", limit: LOOKED_BACK });
  // Nothing is ticked until all three have answered.
  const slowest = [alone, batches, sessions].find(({ data }) => !data) ?? sessions;
  const awards = lastAwardsIn([...(alone.data ?? []), ...(batches.data ?? [])], sessions.data ?? []);
  return <Loaded query={slowest}>{() => <Closing key={awards.last?.entry} {...awards} />}</Loaded>;
}
