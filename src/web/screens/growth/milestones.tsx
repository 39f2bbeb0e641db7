import type { ReactNode } from "react";
import type { Milestone } from "../../../engine/growth/growth.js";
import { PlayButton } from "../../actions/play-button.js";
import { useTable } from "../../table.js";

function NoteActions({ note: { entry, isPrivate } }: { note: Milestone }): ReactNode {
  return (
    <div className="row">
      {isPrivate && (
        <PlayButton tone="quiet" command={{ type: "note.share", note: entry }}>
          Share
        </PlayButton>
      )}
      <PlayButton tone="quiet" command={{ type: "note.remove", note: entry }}>
        Remove
      </PlayButton>
    </div>
  );
}

/** The gains, awards and notes, the latest first. With `isNamed`, each says whose it is. */
export function Milestones({ of, isNamed }: { of: readonly Milestone[]; isNamed: boolean }): ReactNode {
  const table = useTable();
  return (
    <ol className="milestones" aria-label="Milestones">
      {[...of.entries()].map(([place, milestone]) => {
        const { kind, title, date, episode, cause, character, isPrivate } = milestone;
        const secrecy = kind === "note" ? "only you see this" : "only you see the reason";
        const facts = [isNamed && character, episode ?? date, isPrivate && secrecy];
        return (
          <li key={place} data-kind={kind} data-colour={table.character(character)?.colour ?? ""}>
            <div>
              <b>{title}</b>
              {cause && <span>{kind === "award" ? `“${cause}”` : cause}</span>}
              <small>{facts.filter(Boolean).join(" · ")}</small>
            </div>
            {kind === "note" && table.isReferee && <NoteActions note={milestone} />}
          </li>
        );
      })}
    </ol>
  );
}
