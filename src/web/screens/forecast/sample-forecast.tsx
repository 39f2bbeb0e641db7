import type { ReactNode } from "react";
import type { Forecast } from "../../../planning/forecast/forecast.js";
import type { Pace } from "../../../planning/pace.js";
import { Loaded, Section } from "../../parts/layout.js";
import { ForecastChart, Verdicts } from "../../planning/forecast-view.js";
import { Assumptions } from "../../planning/pace-fields.js";
import { type SampleRules, useSamplePlanning } from "../../planning/use-worker.js";
import { comparedWith } from "../../systems/running-screens.js";

const LATER = "Once your own party is in, Rules has a forecast for it.";

interface Props {
  rules: SampleRules;
  /** The ids of the systems that can run in the edition. */
  inEdition: readonly string[];
  pace: Partial<Pace>;
}

/** A forecast of the sample party under the chosen systems, for a referee who has no party yet. */
export function SampleForecast({ rules, inEdition, pace }: Props): ReactNode {
  const forecast = { ...pace, years: 8, runs: 500, compare: comparedWith(rules.systems, inEdition) };
  const { query } = useSamplePlanning<Forecast>({ forecast }, rules);
  return (
    <Section title="What they do to a sample party">
      <p className="muted">
        Here each PC saves for their best skill. Keen play, which takes every cheap level, gains more.
      </p>
      <Loaded query={query}>
        {(forecast) => (
          <div className="stack" aria-busy={query.isPlaceholderData}>
            <Verdicts forecast={forecast} />
            <ForecastChart forecast={forecast} measure="skillLevels" />
            <Assumptions assumptions={[...forecast.assumptions, LATER]} />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
