import { type ReactNode, useState } from "react";
import { counted } from "../../../campaign/basics/wording.js";
import type { HouseRule } from "../../../engine/house-rules.js";
import type { Forecast } from "../../../planning/forecast/forecast.js";
import { TERM } from "../../../planning/forecast/verdicts.js";
import type { Pace } from "../../../planning/pace.js";
import type { Tuning } from "../../../planning/tune/tune.js";
import { useOverlay } from "../../actions/overlay.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Complaint, Section } from "../../parts/layout.js";
import { usePartyOrSample } from "../../planning/use-worker.js";
import { useTable } from "../../table.js";
import { Proposals } from "./proposals.js";
import {
  AS_WRITTEN,
  listTunable,
  QUESTION,
  reasonFor,
  type Wish,
  Wishes,
  writeEpisodes,
} from "./question.js";

function Today({ pace }: { pace: Partial<Pace> }): ReactNode {
  const { query, party } = usePartyOrSample<Forecast>({
    forecast: { ...pace, years: TERM.years, runs: 100, strategy: "opportunist" },
  });
  const levels = query.data?.ruleSets[0]?.party.at(-1)?.skillLevels.median;
  return (
    <p aria-busy={query.isFetching}>
      Under today's rules, a typical PC of {party} who is played keenly gains about{" "}
      <b>{levels === undefined ? "…" : counted(levels, "skill level")}</b> in {TERM.years} years
      {query.data && `, ${writeEpisodes(query.data.pace)}`}.
    </p>
  );
}

/** The section of the Rules screen in which the referee changes the pace. */
export function PaceSection({ rules }: { rules: readonly HouseRule[] }): ReactNode {
  const { systems } = useTable().snapshot;
  const overlay = useOverlay();
  const [wish, setWish] = useState<Wish>();
  const [pace, setPace] = useState<Partial<Pace>>({});
  const levels = wish?.levels;
  const work = usePartyOrSample<Tuning>(levels ? { tune: { ...pace, levels } } : undefined);
  const adopting = useSend((played, command) => {
    overlay.played(played, command);
    setWish(undefined);
  });
  const adopt = (name: string, settings: object, reason: string): ReactNode =>
    Object.keys(settings).length > 0 && (
      <Button
        tone="primary"
        aria-label={`Adopt: ${name}`}
        disabled={adopting.isWaiting}
        onClick={() => adopting.send({ type: "settings.change", settings, reason })}
      >
        Adopt
      </Button>
    );
  const tuned = listTunable(systems).flatMap(({ tuned = [] }) => tuned);
  const changed = rules.filter(({ key, changed }) => changed && tuned.includes(key));
  return (
    <Section title={QUESTION}>
      <Today pace={pace} />
      <Wishes wish={wish} onChange={setWish} />
      <Complaint error={adopting.error} />
      {wish === AS_WRITTEN && (
        <div className="notice">
          <span>
            {changed.map(({ label, initialWritten }) => `${label}: back to ${initialWritten}.`).join(" ") ||
              "Today's pace is that of the rules as written."}
          </span>
          {adopt(
            AS_WRITTEN.name,
            Object.fromEntries(changed.map(({ key, initial }) => [key, initial])),
            "The pace of the rules as written.",
          )}
        </div>
      )}
      {levels && (
        <Proposals
          {...{ work, systems, pace }}
          party={work.party}
          onPace={setPace}
          onCancel={() => setWish(undefined)}
          action={(proposal, tuning) => adopt(proposal.name, proposal.settings, reasonFor(tuning, proposal))}
        />
      )}
    </Section>
  );
}
