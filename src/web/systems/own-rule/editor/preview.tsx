import { type ReactNode, useState } from "react";
import type { Forecast } from "../../../../planning/forecast/forecast.js";
import { TERM } from "../../../../planning/forecast/verdicts.js";
import type { Pace } from "../../../../planning/pace.js";
import { digestOf } from "../../../../systems/own-rule/digest.js";
import { outline } from "../../../../systems/own-rule/outline.js";
import { PRICED_FOR, priceTables } from "../../../../systems/own-rule/price-tables.js";
import type { Rule } from "../../../../systems/own-rule/rule.js";
import { useTraitRules } from "../../../api/reads.js";
import { Complaint, Fold, Section, Sentences } from "../../../parts/layout.js";
import { Assumptions, PaceFields } from "../../../planning/pace-fields.js";
import { usePartyOrSample } from "../../../planning/use-worker.js";

function Prices({ rule }: { rule: Rule }): ReactNode {
  const game = useTraitRules();
  return (
    <Section title={`Prices, in ${rule.points}`}>
      {priceTables(rule, game).map(({ kind, sought, rows }) => (
        <table key={kind} className="figures">
          <thead>
            <tr>
              {[kind === "skill" ? "To level" : "To score", ...sought].map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([traits, cells]) => (
              <tr key={traits}>
                <th scope="row">{traits}</th>
                {cells.map(({ sought, price, chance }) => (
                  <td key={sought}>
                    {price} {chance && <small>{chance}</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <small>
        {PRICED_FOR} {rule.attempt && "Below each price is the chance of the throw."}
      </small>
    </Section>
  );
}

function Outlook({ rule }: { rule: Rule }): ReactNode {
  const [pace, setPace] = useState<Partial<Pace>>({});
  const rules = { systems: [outline.id], settings: { "own.rule": rule } };
  const request = { ...pace, years: TERM.years, runs: 100 };
  const best = usePartyOrSample<Forecast>({ forecast: { ...request, strategy: "specialist" } }, rules);
  const cheapest = usePartyOrSample<Forecast>({ forecast: { ...request, strategy: "generalist" } }, rules);
  const forecast = best.query.data;
  return (
    <Section title={`What it does to ${best.party}`}>
      <Complaint error={best.error} />
      {Object.entries({ "Going for their best skill": best, "Going for the cheapest": cheapest }).map(
        ([aim, { query }]) => (
          <p key={aim} className="verdict" aria-busy={query.isFetching}>
            <b>{aim}</b> {query.data?.ruleSets[0]?.summary ?? "Working it out…"}
          </p>
        ),
      )}
      <Fold title="What this assumes">
        {forecast && <Assumptions assumptions={forecast.assumptions} />}
        <PaceFields fields={outline.pace} asked={pace} used={forecast?.pace} onChange={setPace} />
      </Fold>
    </Section>
  );
}

/** Previews the last valid version of the rule. `isStale` is true while the form has mistakes. */
export function Preview({ rule, isStale }: { rule: Rule; isStale: boolean }): ReactNode {
  return (
    <div className="stays-in-view">
      {isStale && <p className="notice">This is the rule as it was before the marked mistake.</p>}
      <Prices rule={rule} />
      <Outlook rule={rule} />
      <Section title="In sentences">
        <Sentences of={digestOf(rule)} />
      </Section>
    </div>
  );
}
