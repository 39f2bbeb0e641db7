import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { HistoryEntry } from "../../../engine/views.js";
import { isCancelled } from "../../../formats/cancelled.js";
import { asText } from "../../actions/field-input.js";
import { useOverlay } from "../../actions/overlay.js";
import { Terms } from "../../actions/terms.js";
import { useHistory, useQuote } from "../../api/reads.js";
import type { Command } from "../../api/transport.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Tick } from "../../parts/choices.js";
import { TextInput } from "../../parts/inputs.js";
import { Complaint, Loaded, PageTitle, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { AwardGrid } from "./award-grid.js";
import { type Details, isRepeat, traitWinnersOf, winnersOf, withTick } from "./awards.js";
import { useAwardsDraft } from "./awards-draft.js";
import { RefereeBallot } from "./referee-ballot.js";
import { TraitAward } from "./trait-awards.js";

/** Enough episodes to look past those that were undone. */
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

function Closing({ last }: { last: HistoryEntry | undefined }): ReactNode {
  const { snapshot, ballot } = useTable();
  const { number, awards, hints, marathon, tookPart, awarded, sessionAwards } = snapshot.episode;
  const pcs = snapshot.characters.filter(({ npc }) => !npc);
  const living = pcs.filter(({ status }) => status === "active");
  const byTrait = awards.filter(({ isByTrait }) => isByTrait);
  const ending = { pcs, awards: awards.filter(({ isByTrait }) => !isByTrait), ballot, isAwarded: awarded };
  const [draft, setDraft] = useAwardsDraft(ending, last?.entry ?? 0);
  const { details } = draft;
  const change = (changes: Details): void => setDraft({ ...draft, details: { ...details, ...changes } });

  const ticked = winnersOf(ending, draft);
  const winners = { ...ticked, ...traitWinnersOf(byTrait, living, details) };
  const won = Object.values(winners).flat();
  const candidates = pcs.filter(({ id, name }) => won.includes(id) || tookPart.includes(name));
  const title = asText(details.title).trim() || undefined;
  const command = { type: "episode.end", title, episodes: marathon && details.episodes, awards: winners };
  return (
    <>
      <PageTitle title={`End of episode ${number}`}>Tick what each PC has earned.</PageTitle>
      {sessionAwards.length > 0 && snapshot.sessionOpen && (
        <p className="notice">The awards for this game session are given when you end it.</p>
      )}
      {last && <LastEpisode last={last} />}
      {isRepeat(ending, draft) && <RepeatWarning onNew={() => setDraft({ ...draft, isNew: true })} />}
      <div className="columns">
        <div>
          {ending.awards.length > 0 && (
            <AwardGrid
              pcs={pcs}
              awards={ending.awards}
              hints={hints}
              winners={ticked}
              onTick={(...tick) => setDraft(withTick(ending, draft, ...tick))}
            />
          )}
          {byTrait.map((award) => (
            <TraitAward key={award.id} award={award} pcs={living} details={details} onChange={change} />
          ))}
          {awards.some(({ question }) => question) && (
            <RefereeBallot characters={candidates.map(({ id }) => id)} />
          )}
        </div>
        <Section title="Summary">
          <TextInput
            label="Title (optional)"
            maxLength={120}
            value={asText(details.title)}
            onChange={(title) => change({ title })}
          />
          {marathon && (
            <Tick
              label="A marathon"
              hint={marathon}
              value={details.episodes === 2}
              onChange={(on) => change({ episodes: on ? 2 : 1 })}
            />
          )}
          {/* An episode in which nobody wins anything can be closed, but not by a second tap on the same evening. */}
          {won.length === 0 && isRepeat(ending, draft) ? (
            <p className="muted">Nobody has earned anything yet.</p>
          ) : (
            <GiveAwards command={command} />
          )}
        </Section>
      </div>
    </>
  );
}

export function EpisodeScreen(): ReactNode {
  const episodes = useHistory({ type: "episode", limit: LOOKED_BACK });
  const last = episodes.data?.findLast((entry) => !isCancelled(entry));
  return <Loaded query={episodes}>{() => <Closing key={last?.entry} last={last} />}</Loaded>;
}
