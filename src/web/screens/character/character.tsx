import type { ReactNode } from "react";
import { Link } from "wouter";
import { writeDayOfYear } from "../../../campaign/basics/dates.js";
import type { MenuItem } from "../../../engine/forms.js";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { writeTotals } from "../../../formats/life.js";
import { FormButton } from "../../actions/play-button.js";
import { useMenu } from "../../api/reads.js";
import { Coming } from "../../parts/coming.js";
import { PageTitle, Section } from "../../parts/layout.js";
import { Marks } from "../../parts/marks.js";
import { screensAt } from "../../systems/running-screens.js";
import { useTable } from "../../table.js";
import { Feed } from "../feed.js";
import { LastPage } from "./last-page.js";
import { Improvements, UrgentOffers } from "./offers.js";
import { TakeAway } from "./take-away.js";
import { Attributes, Skills } from "./traits.js";

/** Buttons for the character's commands that cannot be reached through a trait or an offer. */
function Menus({ character }: { character: CharacterSnapshot }): ReactNode {
  const table = useTable();
  const items = useMenu(character.id);
  const buttonsIn = (menu: MenuItem["menu"]): ReactNode =>
    items
      .filter((item) => item.menu === menu)
      .map(({ type, label }) => (
        <FormButton key={type} command={{ type, character: character.id }} label={label} />
      ));
  return (
    <>
      {table.actsFor(character) && (
        <Section title="More">
          <div className="row">
            {buttonsIn("player")}
            {buttonsIn("referee")}
          </div>
        </Section>
      )}
      {table.isReferee && (
        <Section title="Corrections">
          <div className="row">{buttonsIn("correction")}</div>
        </Section>
      )}
    </>
  );
}

function showCurrent(strip: HTMLElement | null): void {
  strip?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** Links to the other PCs that this user plays. */
function Others({ character }: { character: CharacterSnapshot }): ReactNode {
  const table = useTable();
  const own = table.snapshot.characters.filter((some) => table.actsFor(some) && !some.npc);
  return (
    own.length > 1 && (
      <nav className="others" aria-label="Characters" ref={showCurrent}>
        {own.map(({ id, name }) => (
          <Link
            key={id}
            href={table.screen(`/characters/${id}`)}
            aria-current={id === character.id ? "page" : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
    )
  );
}

export function CharacterScreen({ id }: { id: string }): ReactNode {
  const table = useTable();
  const character = table.character(id);
  if (!character)
    return (
      <PageTitle title="Nobody here">
        This character is not in the campaign. They were removed, or their arrival was undone.
      </PageTitle>
    );
  const { name, upp, age, birthday, player, npc, status, notes } = character;
  const facts = [
    upp,
    age !== null && `age ${age}`,
    `birthday ${writeDayOfYear(birthday)}`,
    player && `played by ${player}`,
    npc && "NPC",
    character.guest && "guest",
    ...(status === "active" ? writeTotals(character) : [status]),
  ];
  const acts = table.actsFor(character);
  return (
    <>
      <Others character={character} />
      <PageTitle title={name} aside={<Marks character={character} />}>
        {facts.filter(Boolean).join(" · ")}
      </PageTitle>
      {status !== "active" && <LastPage character={character} />}
      {acts && <UrgentOffers character={character} />}
      <div className="columns">
        <div>
          <Attributes character={character} />
          <Skills character={character} />
          {acts && <Improvements character={character} />}
          {status === "active" &&
            screensAt(table).map(({ id, Panel }) => Panel && <Panel key={id} character={character} />)}
          <Menus character={character} />
        </div>
        <div>
          {notes && (
            <Section title="Your notes">
              <p className="lines">{notes}</p>
            </Section>
          )}
          <Coming items={table.snapshot.coming.filter((item) => item.character === name)} />
          <Feed title="Story so far" character={character.id} />
          <TakeAway character={character} />
        </div>
      </div>
    </>
  );
}
