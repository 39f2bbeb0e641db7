import type { ReactNode } from "react";
import { counted } from "../../../campaign/basics/wording.js";
import { writeYears } from "../../../planning/forecast/readout.js";
import { forecastFields } from "../../../planning/outline.js";
import type { Pace } from "../../../planning/pace.js";
import type { Tuning, TuningProposal } from "../../../planning/tune/tune.js";
import { Button } from "../../parts/button.js";
import { Complaint, Fold } from "../../parts/layout.js";
import { Assumptions, PaceFields } from "../../planning/pace-fields.js";
import type { Work } from "../../planning/use-worker.js";
import { listTunable, writeEpisodes } from "./question.js";

/** Returns the tuning for the current request, or undefined while an earlier result is still being shown. */
export const currentTuning = ({ query }: Work<Tuning>): Tuning | undefined =>
  query.isPlaceholderData ? undefined : query.data;

interface Props {
  work: Work<Tuning>;
  systems: readonly string[];
  /** Names the party that the tuning was calculated for. */
  party: string;
  pace: Partial<Pace>;
  onPace(pace: Partial<Pace>): void;
  onCancel(): void;
  action(proposal: TuningProposal, tuning: Tuning): ReactNode;
}

export function Proposals({ work, systems, party, pace, onPace, onCancel, action }: Props): ReactNode {
  const { query, done, error } = work;
  const [tuning, isSettled] = [error ? undefined : query.data, currentTuning(work) !== undefined];
  return (
    <div className="stack">
      <Complaint error={error} />
      {tuning && (
        <div className="stack" aria-busy={!isSettled} aria-live="polite">
          <p className={tuning.proposals[0]?.holds ? "muted" : "notice"}>
            {tuning.summary} That is for {party}, {writeEpisodes(tuning.pace)}. With no change, keen play
            gains about {counted(tuning.today.levels, "level")}.
          </p>
          <ul className="proposals toggles">
            {tuning.proposals.map((proposal) => (
              <li key={proposal.name} className="card">
                <b>{proposal.name}</b>
                <p>{proposal.text}</p>
                <small>
                  {proposal.outlook} {writeYears(proposal.forecast)}
                </small>
                {isSettled && action(proposal, tuning)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {!isSettled && !error && (
        <div className="row ends">
          <p>
            Trying rules on {party}… <progress aria-label="Progress" value={done} />
          </p>
          <Button onClick={onCancel}>Stop</Button>
        </div>
      )}
      <Fold title="Our episodes run differently">
        <PaceFields
          fields={forecastFields(listTunable(systems))}
          asked={pace}
          used={tuning?.pace}
          onChange={onPace}
        />
        {tuning && <Assumptions assumptions={tuning.assumptions} />}
      </Fold>
    </div>
  );
}
