import type { ReactNode } from "react";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { CommandButtons } from "../../actions/command-buttons.js";
import { Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";

/** Buttons for the character's commands that cannot be reached through a trait or an offer. */
export function Menus({ character }: { character: CharacterSnapshot }): ReactNode {
  const table = useTable();
  return (
    <>
      {table.actsFor(character) && (
        <Section title="More">
          <div className="row">
            <CommandButtons character={character.id} menu="player" />
            <CommandButtons character={character.id} menu="referee" />
          </div>
        </Section>
      )}
      {table.isReferee && (
        <Section title="Corrections">
          <div className="row">
            <CommandButtons character={character.id} menu="correction" />
          </div>
        </Section>
      )}
    </>
  );
}
