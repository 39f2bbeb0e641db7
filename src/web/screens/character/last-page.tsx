import type { ReactNode } from "react";
import { Link } from "wouter";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { changesOf, writeLife } from "../../../formats/life.js";
import { Section } from "../../parts/layout.js";
import { withQuery } from "../../paths.js";
import { useTable } from "../../table.js";

function Successor({ character: { id, npc, player } }: { character: CharacterSnapshot }): ReactNode {
  const table = useTable();
  const successor = table.snapshot.characters.findLast(({ life }) => life.succeeds === id);
  if (successor)
    return (
      <Link className="button" href={table.screen(`/characters/${successor.id}`)}>
        Succeeded by {successor.name}
      </Link>
    );
  return (
    table.isReferee &&
    !npc && (
      <Link className="button primary" href={withQuery(table.screen("/add"), { succeeds: id })}>
        Add a successor{player && ` for ${player}`}
      </Link>
    )
  );
}

/** The summary at the top of a dead or retired character's page. */
export function LastPage({ character }: { character: CharacterSnapshot }): ReactNode {
  const changes = changesOf(character);
  return (
    <Section title={`What ${character.name} became`}>
      <p>{writeLife(character)}</p>
      {changes.length === 0 ? (
        <p className="muted">The attributes and skills are as they were on the first day.</p>
      ) : (
        <ul className="became">
          {changes.map(([trait, from, to]) => (
            <li key={trait}>
              {trait} <span className="muted">{from === "–" ? "new, at" : `${from} to`}</span> <b>{to}</b>
            </li>
          ))}
        </ul>
      )}
      <div className="row">
        <Successor character={character} />
      </div>
    </Section>
  );
}
