import { type ReactNode, useId } from "react";
import type { ForecastYear } from "../../../planning/forecast/forecast.js";
import { columnsFor } from "../../../planning/forecast/readout.js";

export function Standings({ title, years }: { title: string; years: readonly ForecastYear[] }): ReactNode {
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
