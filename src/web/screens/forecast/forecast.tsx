import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { counted } from "../../../campaign/basics/wording.js";
import { writeFewerRuns } from "../../../planning/budget.js";
import type { Forecast } from "../../../planning/forecast/forecast.js";
import type { Past } from "../../../planning/forecast/past.js";
import { HOW_TO_READ, MEASURES, type Measure, measureFor } from "../../../planning/forecast/readout.js";
import { STRATEGIES, type Strategy } from "../../../planning/forecast/strategies.js";
import { forecastFields } from "../../../planning/outline.js";
import type { Pace } from "../../../planning/pace.js";
import { useLiveRead } from "../../api/reads.js";
import { Button } from "../../parts/button.js";
import { Select } from "../../parts/choices.js";
import { Complaint, Fold, PageTitle, Section } from "../../parts/layout.js";
import { ForecastChart, Verdicts, yearsOf } from "../../planning/forecast-view.js";
import { Assumptions, PaceFields } from "../../planning/pace-fields.js";
import { usePlanning } from "../../planning/use-worker.js";
import { SCREENS } from "../../systems/all.js";
import { comparedWith } from "../../systems/running-screens.js";
import { useTable } from "../../table.js";
import { isProposed, useProposal } from "../rules/proposal.js";
import { Standings } from "./standings.js";

const PACE = forecastFields(SCREENS);
const YEARS = [4, 8, 12, 20];
/** The smallest number of runs already gives stable medians, and is quick on a phone. */
const RUNS = [1_000, 10_000, 100_000];
const AIMS: Record<Strategy, string> = {
  specialist: "Their best skill",
  generalist: "Many skills",
  attributes: "Attributes",
  opportunist: "Every bargain",
};
const SHOWN: readonly Measure[] = ["skillLevels", "highestSkill", "attributePoints"];

type Held<T> = [value: T, set: (value: T) => void];

/** A `Select` that keeps the type of its values. */
function select<T>(label: string, all: readonly T[], held: Held<T>, write: (value: T) => string): ReactNode {
  const [value, set] = held;
  const choices = all.map((some) => ({ value: `${some}`, label: write(some) }));
  const choose = (chosen: string): void => set(all.find((some) => `${some}` === chosen) ?? value);
  return <Select label={label} value={`${value}`} onChange={choose} choices={choices} />;
}

function Results({ forecast }: { forecast: Forecast }): ReactNode {
  const [measure, setMeasure] = useState(measureFor(forecast.strategy));
  const [who, setWho] = useState("");
  const names = forecast.ruleSets[0]?.characters.map(({ name }) => name) ?? [];
  return (
    <Section title="Year by year">
      <div className="fields wide">
        {select("Show", SHOWN, [measure, setMeasure], (some) => MEASURES[some])}
        {select("For", ["", ...names], [who, setWho], (name) => name || "A typical PC")}
      </div>
      <ForecastChart forecast={forecast} measure={measure} who={who} />
      <Fold title="All the figures">
        <small>{HOW_TO_READ}</small>
        {forecast.ruleSets.map((outcome) => (
          <Standings key={outcome.name} title={outcome.name} years={yearsOf(outcome, who)} />
        ))}
      </Fold>
    </Section>
  );
}

export function ForecastScreen(): ReactNode {
  const { snapshot, screen, isReferee } = useTable();
  const [proposal] = useProposal();
  const [years, setYears] = useState(8);
  const [runs, setRuns] = useState(1_000);
  const [strategy, setStrategy] = useState<Strategy>("specialist");
  const [asked, setAsked] = useState<Partial<Pace>>({});
  const [cancelled, setCancelled] = useState("");

  const weighsChange = isReferee && isProposed(proposal);
  const rules = weighsChange ? proposal : { compare: comparedWith(snapshot.systems) };
  const request = { ...asked, ...rules, years, runs, strategy };
  const isCancelled = cancelled === JSON.stringify(request);
  const past = useLiveRead<Past>("/past");
  const question = isCancelled || past.isPending ? undefined : { forecast: request, past: past.data };
  const { query, done, error } = usePlanning<Forecast>(question, "/pace");
  const forecast = isCancelled ? undefined : query.data;

  const back = (
    <Link className="button" href={screen("/rules")}>
      Back to the rules
    </Link>
  );
  return (
    <div className="narrow">
      <PageTitle title="Forecast" aside={back}>
        {weighsChange
          ? "This party under today's rules, and under the change that you have not saved yet."
          : "This party under today's rules, and under each system by itself."}
      </PageTitle>
      <div className="fields">
        {select("Look ahead", YEARS, [years, setYears], (n) => counted(n, "year"))}
        {select("Players go for", STRATEGIES, [strategy, setStrategy], (some) => AIMS[some])}
      </div>
      <Complaint error={error} />
      {forecast && (
        <div className="narrow" aria-busy={query.isPlaceholderData}>
          {writeFewerRuns(forecast).map((text) => (
            <p key={text} className="notice">
              {text}
            </p>
          ))}
          <Verdicts forecast={forecast} />
          <Results key={forecast.strategy} forecast={forecast} />
        </div>
      )}
      <Section title="Assumptions">
        <div className="fields">
          {select("Play it out", RUNS, [runs, setRuns], (n) => counted(n, "time"))}
        </div>
        {forecast && <Assumptions assumptions={forecast.assumptions} />}
        <Fold title="Change the pace">
          <PaceFields fields={PACE} asked={asked} used={forecast?.pace} onChange={setAsked} />
        </Fold>
      </Section>
      {query.isFetching && (
        <section className="action-bar loading" aria-label="Working">
          <p>
            Playing the party forward… <progress aria-label="Progress" value={done} />
          </p>
          <Button onClick={() => setCancelled(JSON.stringify(request))}>Cancel</Button>
        </section>
      )}
      {isCancelled && (
        <div className="notice">
          <span>The forecast was cancelled.</span>
          <Button onClick={() => setCancelled("")}>Start again</Button>
        </div>
      )}
    </div>
  );
}
