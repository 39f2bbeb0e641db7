import type { ReactNode } from "react";
import { Button } from "../../parts/button.js";
import { PageTitle } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { RulesPage } from "./rules-page.js";
import { ServiceRecord } from "./service-record.js";

/** `what` is "rules", "party" or a character's id. */
export function PrintScreen({ what }: { what: string }): ReactNode {
  const { characters } = useTable().snapshot;
  const chosen = characters.filter(
    ({ id, npc, status }) => id === what || (what === "party" && !npc && status === "active"),
  );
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
