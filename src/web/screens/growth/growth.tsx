import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { counted } from "../../../campaign/basics/wording.js";
import type { Growth } from "../../../engine/growth/growth.js";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { writeLife } from "../../../formats/life.js";
import { call } from "../../api/client.js";
import { LIVE } from "../../api/reads.js";
import { Button } from "../../parts/button.js";
import { Loaded, PageTitle } from "../../parts/layout.js";
import { withQuery } from "../../paths.js";
import { useTable } from "../../table.js";
import { ownCharacter } from "../navigation.js";
import { Milestones } from "./milestones.js";
import { Steps } from "./steps.js";

const PAGE = 50;

/** With fewer levels than this up the chart, a first gain would fill it. */
const FEWEST_LEVELS = 3;

/** In the address, this stands for the whole party. No character has such an id. */
const PARTY = "party";

function useAddress(): (character: string) => string {
  const { screen } = useTable();
  return (character) => withQuery(screen("/growth"), { character });
}

function PartyCharts({ growth: { characters, days } }: { growth: Growth }): ReactNode {
  const addressOf = useAddress();
  const levels = Math.max(FEWEST_LEVELS, ...characters.map((line) => line.levels));
  return characters.map((line) => (
    <Link key={line.id} className="growth-line" href={addressOf(line.id)} data-colour={line.colour}>
      <span>
        <b>{line.name}</b> <small>{counted(line.levels, "level")}</small>
      </span>
      <Steps line={line} days={days} levels={levels} />
    </Link>
  ));
}

function Story({ character }: { character: CharacterSnapshot | undefined }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const route = useTable().route(withQuery("/growth", { character: character?.id, limit }));
  const query = useQuery({
    queryKey: [LIVE, route],
    queryFn: () => call<Growth>("GET", route),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(growth) => {
        const { since, headline, days, characters, milestones, more } = growth;
        const line = character && characters[0];
        return (
          <div className="growth">
            <section className="growth-summary" data-colour={character?.colour}>
              <small>{character ? writeLife(character) : `Since ${since}`}</small>
              <h2>{headline}</h2>
              {line ? (
                <Steps line={line} days={days} levels={Math.max(FEWEST_LEVELS, line.levels)} />
              ) : (
                <PartyCharts growth={growth} />
              )}
            </section>
            <div className="stack">
              {milestones.length > 0 ? (
                <Milestones of={milestones} isNamed={!character} />
              ) : (
                <p className="muted">
                  Each new level will appear here with how it came about, and so will awards.
                </p>
              )}
              {more > 0 && <Button onClick={() => setLimit(limit + 4 * PAGE)}>Show earlier ones</Button>}
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}

/** A player starts at their own PC, and the referee at the party, unless it is a party of one. */
export function GrowthScreen(): ReactNode {
  const [table, [search], addressOf] = [useTable(), useSearchParams(), useAddress()];
  const pcs = table.snapshot.characters.filter(({ npc }) => !npc);
  const usual = pcs.length === 1 ? pcs[0]?.id : ownCharacter(table);
  const character = table.character(search.get("character") ?? usual);
  const isOwn = character && table.you.characters.includes(character.id);
  const whose = character ? `${character.name}'s` : "The party's";
  return (
    <>
      <PageTitle title={`${isOwn ? "Your" : whose} growth`} />
      {pcs.length > 1 && (
        <nav className="growth-choices" aria-label="Whose growth">
          {[{ id: PARTY, name: "Party", colour: undefined }, ...pcs].map(({ id, name, colour }) => (
            <Link
              key={id}
              href={addressOf(id)}
              data-colour={colour}
              aria-current={id === (character?.id ?? PARTY) ? "page" : undefined}
            >
              {table.you.characters.length === 1 && table.you.characters[0] === id ? "You" : name}
            </Link>
          ))}
        </nav>
      )}
      <Story key={character?.id} character={character} />
    </>
  );
}
