import type { ReactNode } from "react";
import type { Forecast } from "../../../planning/forecast/forecast.js";
import type { ForecastRequest } from "../../../planning/requests.js";
import { Dialog } from "../../parts/dialog.js";
import { Fold, Loaded } from "../../parts/layout.js";
import { ForecastChart, Verdicts } from "../../planning/forecast-view.js";
import { Assumptions } from "../../planning/pace-fields.js";
import { type SampleRules, useSamplePlanning } from "../../planning/use-worker.js";
import { comparedWith } from "../../systems/running-screens.js";

const LATER = "Once your own party is in, Rules has a forecast for it.";

interface Props {
  rules: SampleRules;
  /** The ids of the systems that can run in the edition. */
  inEdition: readonly string[];
  request: ForecastRequest;
  onClose(): void;
}

/** A forecast of the sample party under the chosen systems, for a referee who has no party yet. */
export function SampleForecast({ rules, inEdition, request, onClose }: Props): ReactNode {
  const forecast = { ...request, compare: comparedWith(rules.systems, inEdition) };
  const { query } = useSamplePlanning<Forecast>({ forecast }, rules);
  return (
    <Dialog title="How a sample party grows" onClose={onClose}>
      <Loaded query={query}>
        {(forecast) => (
          <>
            <ForecastChart forecast={forecast} measure="skillLevels" />
            <Verdicts forecast={forecast} />
            <Fold title="Assumptions">
              <Assumptions assumptions={[...forecast.assumptions, LATER]} />
            </Fold>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
