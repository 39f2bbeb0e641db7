import type { ReactNode } from "react";
import { Link } from "wouter";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { writeScores } from "../../../formats/marks.js";
import { Icon } from "../../parts/icon.js";
import { Fold, Section } from "../../parts/layout.js";
import { Marks, skillsOf } from "../../parts/marks.js";
import { useTable } from "../../table.js";
import { TalliesLink } from "../tallies/tallies.js";
import { Keypad } from "./keypad.js";
import { ThrowLine } from "./throw-line.js";

function Cards({ characters }: { characters: readonly CharacterSnapshot[] }): ReactNode {
  const table = useTable();
  return (
    <ul className="cards">
      {characters.map((character) => {
        const { id, name, age, player, status, guest } = character;
        const facts = [
          writeScores(character),
          age !== null && `age ${age}`,
          player,
          guest && "guest",
          status !== "active" && status,
        ];
        const skills = skillsOf(character).flatMap(([skill, level]) =>
          level === undefined ? [] : `${skill}\u2011${level}`,
        );
        if (table.actsFor(character))
          return <Keypad key={id} character={character} facts={facts.filter(Boolean).join(" · ")} />;
        return (
          <li key={id}>
            <Link className="card" href={table.screen(`/characters/${id}`)}>
              <span className="row ends">
                <b>{name}</b> <Marks character={character} />
              </span>{" "}
              <small>{facts.filter(Boolean).join(" · ")}</small> <span>{skills.join(", ")}</span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

export function Party(): ReactNode {
  const table = useTable();
  const { characters } = table.snapshot;
  const active = characters.filter(({ status }) => status === "active");
  const away = active.filter(({ npc, expected, present }) => !npc && !expected && !present);
  const pcs = active.filter((character) => !character.npc && !away.includes(character));
  const tucked = {
    "Past guests": away,
    NPCs: active.filter(({ npc }) => npc),
    "Dead and retired": characters.filter(({ status }) => status !== "active"),
  };
  const add = table.isReferee && (
    <Link className={`button ${pcs.length === 0 ? "primary" : "quiet"}`} href={table.screen("/add")}>
      <Icon name="plus" /> Add characters
    </Link>
  );
  return (
    <Section
      title="The party"
      aside={
        <>
          {active.some(table.actsFor) && <ThrowLine />}
          <TalliesLink />
          {add}
        </>
      }
    >
      {pcs.length === 0 ? <p className="muted">Nobody is here yet.</p> : <Cards characters={pcs} />}
      {Object.entries(tucked).map(
        ([title, some]) =>
          some.length > 0 && (
            <Fold key={title} title={`${title} (${some.length})`}>
              <Cards characters={some} />
            </Fold>
          ),
      )}
    </Section>
  );
}
