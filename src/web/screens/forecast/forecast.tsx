import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { counted } from "../../../campaign/basics/wording.js";
import type { RuleGroup } from "../../../engine/house-rules.js";
import { writeFewerRuns } from "../../../planning/budget.js";
import type { Forecast, ForecastYear } from "../../../planning/forecast/forecast.js";
import type { Past } from "../../../planning/forecast/past.js";
import { columnsFor, HOW_TO_READ, MEASURES, measureFor } from "../../../planning/forecast/readout.js";
import { STRATEGIES, type Strategy } from "../../../planning/forecast/strategies.js";
import { forecastFields } from "../../../planning/outline.js";
import type { Pace } from "../../../planning/pace.js";
import { useLiveRead, useRead } from "../../api/reads.js";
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
import { KEEN_PLAY } from "../tuning/pace-line.js";

function YearlyFigures({ title, years }: { title: string; years: readonly ForecastYear[] }): ReactNode {
  const [id, columns] = [useId(), columnsFor(years)];
  return (
    <div className="stack tight">
      <b id={id}>{title}</b>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls sideways, which must work by keyboard too */}
      <section className="standings" aria-labelledby={id} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {["Year", "Episodes", ...columns.map(([heading]) => heading)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {years.slice(1).map((standing) => (
              <tr key={standing.year}>
                <th scope="row">{standing.year}</th>
                <td>{standing.episodes}</td>
                {columns.map(([heading, write]) => (
                  <td key={heading}>{write(standing)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

const PACE = forecastFields(SCREENS);
const YEARS = [4, 8, 12, 20].map((value) => ({ value, label: counted(value, "year") }));
/** The smallest number of runs already gives stable medians, and is quick on a phone. */
const RUNS = [1_000, 10_000, 100_000].map((value) => ({ value, label: counted(value, "time") }));
const AIMS: Record<Strategy, string> = {
  specialist: "Their best skill",
  generalist: "Many skills",
  attributes: "Attributes",
  opportunist: "Every bargain",
};
const AIM_CHOICES = STRATEGIES.map((value) => ({ value, label: AIMS[value] }));
const SHOWN = (["skillLevels", "highestSkill", "attributePoints"] as const).map((value) => ({
  value,
  label: MEASURES[value],
}));

function Results({ forecast }: { forecast: Forecast }): ReactNode {
  const [measure, setMeasure] = useState(measureFor(forecast.strategy));
  const [who, setWho] = useState("");
  const names = forecast.ruleSets[0]?.characters.map(({ name }) => name) ?? [];
  return (
    <Section title="Year by year">
      <div className="fields wide">
        <Select label="Show" choices={SHOWN} value={measure} onChange={setMeasure} />
        <Select
          label="For"
          choices={[{ value: "", label: "A typical PC" }, ...names]}
          value={who}
          onChange={setWho}
        />
      </div>
      <ForecastChart forecast={forecast} measure={measure} who={who} />
      <Fold title="All the figures">
        <small>{HOW_TO_READ}</small>
        {forecast.ruleSets.map((outcome) => (
          <YearlyFigures key={outcome.name} title={outcome.name} years={yearsOf(outcome, who)} />
        ))}
      </Fold>
    </Section>
  );
}

export function ForecastScreen(): ReactNode {
  const { snapshot, screen, route, isReferee } = useTable();
  const [proposal] = useProposal();
  const [years, setYears] = useState<number>(KEEN_PLAY.years);
  const [runs, setRuns] = useState(1_000);
  const [strategy, setStrategy] = useState<Strategy>(KEEN_PLAY.strategy);
  const [asked, setAsked] = useState<Partial<Pace>>({});
  const [cancelled, setCancelled] = useState("");

  const weighsChange = isReferee && isProposed(proposal);
  const groups = useRead<RuleGroup[]>(route("/rules"));
  const inEdition = groups.data?.flatMap(({ system }) => system?.id ?? []) ?? [];
  const rules = weighsChange ? proposal : { compare: comparedWith(snapshot.systems, inEdition) };
  const request = { ...asked, ...rules, years, runs, strategy };
  const isCancelled = cancelled === JSON.stringify(request);
  const past = useLiveRead<Past>("/past");
  const question =
    isCancelled || past.isPending || groups.isPending ? undefined : { forecast: request, past: past.data };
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
        <Select label="Look ahead" choices={YEARS} value={years} onChange={setYears} />
        <Select label="Players go for" choices={AIM_CHOICES} value={strategy} onChange={setStrategy} />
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
          <Select label="Play it out" choices={RUNS} value={runs} onChange={setRuns} />
        </div>
        {forecast && <Assumptions assumptions={forecast.assumptions} />}
        <Fold title="Our episodes run differently">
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
