import type { ReactNode } from "react";
import type { RuleGroup } from "../../../engine/house-rules.js";
import { useLiveRead } from "../../api/reads.js";
import { Button } from "../../parts/button.js";
import { Loaded, PageTitle } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { ServiceRecord } from "./service-record.js";

function RulesPage(): ReactNode {
  const { name, date } = useTable().snapshot;
  return (
    <Loaded query={useLiveRead<RuleGroup[]>("/rules")}>
      {(groups) => (
        <article className="paper">
          <header>
            <h2>House rules</h2>
            <p>
              {name} · {date}
            </p>
          </header>
          <div className="rulings">
            {groups
              .filter(({ running }) => running)
              .map(({ system, digest, rules }) => (
                <section key={system?.id ?? ""}>
                  <h3>{system?.name ?? "Under every system"}</h3>
                  {digest.map((sentence) => (
                    <p key={sentence}>{sentence}</p>
                  ))}
                  <ul>
                    {rules
                      .filter(({ option, changed }) => changed || !option)
                      .map(({ key, label, written, changed }) => (
                        <li key={key}>
                          {label}
                          <b>
                            {written}
                            {changed && " ◆"}
                          </b>
                        </li>
                      ))}
                  </ul>
                </section>
              ))}
          </div>
          <p className="colophon">◆ differs from the default.</p>
        </article>
      )}
    </Loaded>
  );
}

/** `what` is "rules", "party" or a character's id. */
export function PrintScreen({ what }: { what: string }): ReactNode {
  const { snapshot, activePcs } = useTable();
  const chosen = what === "party" ? activePcs : snapshot.characters.filter(({ id }) => id === what);
  const button = (
    <Button tone="primary" onClick={() => print()}>
      Print
    </Button>
  );
  return (
    <>
      <PageTitle title="Ready to print" aside={button}>
        One page each, on A4 or Letter. To keep a file, choose “Save as PDF” as the printer.
      </PageTitle>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the paper scrolls sideways, which must work by keyboard too */}
      <section className="papers" aria-label="Preview" tabIndex={0}>
        {what === "rules" && <RulesPage />}
        {chosen.map((character) => (
          <ServiceRecord key={character.id} character={character} />
        ))}
        {what !== "rules" && chosen.length === 0 && <p>There is nobody to print.</p>}
      </section>
    </>
  );
}
