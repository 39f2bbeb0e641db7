import type { ReactNode } from "react";
import type { CharacterSnapshot } from "../../engine/views.js";
import { useOverlay } from "../actions/overlay.js";
import { Button } from "../parts/button.js";
import { useTable } from "../table.js";

interface Props {
  character: CharacterSnapshot;
  trait: string;
  tab: string;
}

/** Lets a shipmate watch the character use a skill, without a search for a skill that the shipmate may not hold. */
export function Watchers({ character, trait, tab }: Props): ReactNode {
  const { activePcs, actsFor } = useTable();
  const overlay = useOverlay();
  const shipmates = activePcs.filter((pc) => pc.id !== character.id && actsFor(pc));
  if (tab !== "throw" || !Object.hasOwn(character.skills, trait) || shipmates.length === 0) return null;
  function watch({ id }: CharacterSnapshot): void {
    const command = { type: "xp.observe", character: id, trait, mentor: character.name };
    overlay.show({ kind: "command", command, title: `Watch ${trait}`, isBrief: true });
  }
  return (
    <fieldset className="watchers">
      <legend>Does a shipmate watch?</legend>
      <div className="row">
        {shipmates.map((pc) => (
          <Button key={pc.id} aria-label={`${pc.name} watches`} onClick={() => watch(pc)}>
            {pc.name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
