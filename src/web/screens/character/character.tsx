import type { ReactNode } from "react";
import { Link } from "wouter";
import type { CharacterSnapshot } from "../../../engine/views.js";
import { PageTitle } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { CharacterSheet } from "./sheet.js";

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
        {own.map(({ id, name, colour }) => (
          <Link
            key={id}
            href={table.screen(`/characters/${id}`)}
            data-colour={colour}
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
  const character = useTable().character(id);
  if (!character)
    return (
      <PageTitle title="Nobody here">
        This character is not in the campaign. They were removed, or their arrival was undone.
      </PageTitle>
    );
  return (
    <div>
      <Others character={character} />
      <CharacterSheet character={character} />
    </div>
  );
}
