import type { ReactNode } from "react";
import type { Milestone } from "../../../engine/growth/growth.js";
import { PlayButton } from "../../actions/play-button.js";
import { useTable } from "../../table.js";

function NoteActions({ of: { kind, entry, privateNote } }: { of: Milestone }): ReactNode {
  return (
    <div className="row">
      {privateNote && (
        <PlayButton tone="quiet" command={{ type: "note.share", note: privateNote }}>
          Share
        </PlayButton>
      )}
      {kind === "note" && (
        <PlayButton tone="quiet" command={{ type: "note.remove", note: entry }}>
          Remove
        </PlayButton>
      )}
    </div>
  );
}

/** The gains, awards and notes, the latest first. With `isNamed`, each says whose it is. */
export function Milestones({ of, isNamed }: { of: readonly Milestone[]; isNamed: boolean }): ReactNode {
  const table = useTable();
  return (
    <ol className="milestones" aria-label="Milestones">
      {[...of.entries()].map(([place, milestone]) => {
        const { kind, title, date, episode, cause, character, privateNote } = milestone;
        const secrecy = kind === "note" ? "only you see this" : "only you see the reason";
        const facts = [episode ?? date, privateNote && secrecy];
        return (
          <li key={place} data-kind={kind} data-colour={table.character(character)?.colour ?? ""}>
            <div>
              {isNamed && character && <small>{character}</small>}
              <b>{title}</b>
              {cause && <span>{kind === "award" ? `“${cause}”` : cause}</span>}
              <small>{facts.filter(Boolean).join(" · ")}</small>
            </div>
            {(kind === "note" || privateNote) && table.isReferee && <NoteActions of={milestone} />}
          </li>
        );
      })}
    </ol>
  );
}
