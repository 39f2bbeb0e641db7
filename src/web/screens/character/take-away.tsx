import type { ReactNode } from "react";
import { Link } from "wouter";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { Section } from "../../parts/layout.js";
import { platform } from "../../platform.js";
import { useTable } from "../../table.js";
import { Downloads } from "../files/downloads.js";
import { FoundryButton } from "../files/foundry.js";

export function TakeHome({ character }: { character: CharacterSnapshot }): ReactNode {
  return (
    <>
      <Downloads formats={["take-home"]} character={character.id} />
      {platform.TakeHomeLink && <platform.TakeHomeLink character={character} />}
    </>
  );
}

export function TakeAway({ character }: { character: CharacterSnapshot }): ReactNode {
  const table = useTable();
  return (
    <Section title="Print and export">
      <div className="row">
        <Link className="button" href={table.screen(`/print/${character.id}`)}>
          Print the sheet
        </Link>
        {!character.npc && <TakeHome character={character} />}
        <Downloads formats={["statlines", "markdown"]} character={character.id} />
        {table.isReferee && <FoundryButton character={character} />}
      </div>
    </Section>
  );
}
