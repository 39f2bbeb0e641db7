import type { ReactNode } from "react";
import type { Settings } from "../../../campaign/state/extensions.js";
import type { Pace } from "../../../planning/pace.js";
import type { Tuning } from "../../../planning/tune/tune.js";
import { Button } from "../../parts/button.js";
import { type SampleRules, useSamplePlanning } from "../../planning/use-worker.js";
import { useStored } from "../../stored.js";
import { currentTuning, Proposals } from "./proposals.js";
import { AS_WRITTEN, listTunable, QUESTION, reasonFor, type Wish, Wishes } from "./question.js";

interface FirstPace {
  question: ReactNode;
  /** The referee's assumptions about how episodes will run. */
  episodes: Partial<Pace>;
  /** The fields to add to `campaign.start`. This is undefined while the tuner is still working. */
  chosen: { settings?: Partial<Settings>; reason?: string } | undefined;
}

interface Answer {
  wish: Wish;
  pace: Partial<Pace>;
  /** The name of the proposal that the referee chose. */
  name?: string;
}

/** Asks for the pace of a new campaign. The answer is stored under `storageKey`. */
export function useFirstPace(rules: SampleRules, storageKey: string): FirstPace {
  const { systems } = rules;
  const [answer, setAnswer] = useStored<Answer>(storageKey, { wish: AS_WRITTEN, pace: {} });
  const { wish, pace, name } = answer;
  const isTunable = listTunable(systems).length > 0;
  const levels = isTunable ? wish.levels : undefined;
  const work = useSamplePlanning<Tuning>(levels ? { tune: { ...pace, levels } } : undefined, rules);
  const tuning = levels ? currentTuning(work) : undefined;
  const proposals = tuning?.proposals ?? [];
  // A proposal that misses the requested pace is used only if the referee chooses it.
  const picked = proposals.find((proposal) => proposal.name === name) ?? proposals.find(({ holds }) => holds);
  const wishFor = (next: Wish): void => setAnswer({ wish: next, pace });
  const question = isTunable && (
    <fieldset className="stack tight">
      <legend>{QUESTION}</legend>
      <Wishes wish={wish} onChange={wishFor} />
      {levels && (
        <Proposals
          {...{ work, systems, pace }}
          party="a sample party"
          onPace={(next) => setAnswer({ ...answer, pace: next })}
          onCancel={() => wishFor(AS_WRITTEN)}
          action={(proposal) => (
            <Button
              aria-pressed={proposal === picked}
              aria-label={`Use: ${proposal.name}`}
              onClick={() => setAnswer({ ...answer, name: proposal.name })}
            >
              {proposal === picked ? "Chosen" : "Use this one"}
            </Button>
          )}
        />
      )}
      {tuning && !picked && <small>Unless you choose one, the rules stay as written.</small>}
    </fieldset>
  );
  const chosen = tuning && picked ? { settings: picked.settings, reason: reasonFor(tuning, picked) } : {};
  return { question, episodes: levels ? pace : {}, chosen: levels && !tuning ? undefined : chosen };
}
