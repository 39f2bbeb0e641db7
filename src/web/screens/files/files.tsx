import type { ReactNode } from "react";
import { Link } from "wouter";
import { PageTitle, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { aboutBackups, BackUpNow, BackupsOf } from "./backups.js";
import { Downloads, SaveButton } from "./downloads.js";
import { FoundryButton } from "./foundry.js";

export function FilesScreen(): ReactNode {
  const { id, screen } = useTable();
  return (
    <div className="narrow">
      <PageTitle title="Files">Everything is kept as it happens. Here you can take it elsewhere.</PageTitle>
      <Section title="The campaign">
        <div className="row">
          <SaveButton tone="primary" />
        </div>
        <small>
          The file holds the whole campaign, but no open ballot and no player's link. “Open a file…” on the
          list of campaigns reads it, in any Boxcars.
        </small>
      </Section>
      <Section title="Print">
        <div className="row">
          <Link className="button" href={screen("/print/cards")}>
            Index cards
          </Link>
          <Link className="button" href={screen("/print/party")}>
            A sheet for each PC
          </Link>
          <Link className="button" href={screen("/print/rules")}>
            The house rules
          </Link>
        </div>
      </Section>
      <Section title="Bring in">
        <div className="row">
          <Link className="button" href={screen("/add")}>
            Characters, from a text, a spreadsheet or Foundry
          </Link>
        </div>
      </Section>
      <Section title="Download">
        <div className="row">
          <Downloads formats={["campaign", "statlines", "markdown", "roster-csv", "history-csv"]} />
          <FoundryButton />
        </div>
        <small>These files include your NPCs. For one character, go to their page.</small>
      </Section>
      <Section title="Backups">
        <small>{aboutBackups()}</small>
        <BackUpNow campaign={id} />
        <BackupsOf campaign={id} />
      </Section>
    </div>
  );
}
