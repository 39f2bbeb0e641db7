import { type ReactNode, useState } from "react";
import { writeDate } from "../../../campaign/basics/dates.js";
import type { CharacterSnapshot, HistoryEntry } from "../../../engine/views.js";
import { PlayButton } from "../../actions/play-button.js";
import { Button } from "../../parts/button.js";
import { Dice } from "../../parts/dice.js";
import { Entries } from "../../parts/entries.js";
import { Fold, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { UndoBack } from "../undo-back.js";
import { isWeeksThrows } from "./course.js";
import { changesBetween, writeThrows } from "./outcome.js";
import { isThrown, type Run } from "./use-weeks.js";

interface Props {
  run: Run;
  /** All that are in force since it began. */
  entries: readonly HistoryEntry[];
}

function Outcome({ character, run, entries }: Props & { character: CharacterSnapshot }): ReactNode {
  const weeks = Object.entries(run.weeks).flatMap(([date, parts]) => {
    const part = parts.find((some) => some.character === character.id);
    const thrown = entries.find((entry) => isWeeksThrows(entry) && entry.date === date);
    return part
      ? {
          date,
          refusal: part.offer.refusal,
          asked: part.offer.throw,
          roll: thrown?.rolls[parts.filter(isThrown).indexOf(part)],
        }
      : [];
  });
  const changes = changesBetween(
    run.before[character.id] ?? character,
    run.latest?.[character.id] ?? character,
  );
  const throws = writeThrows(weeks);
  const missed = weeks.filter(({ refusal }) => refusal);
  if (weeks.length + changes.length === 0) return null;
  return (
    <li className="week-outcome">
      <div className="row ends">
        <b>{character.name}</b>
        <span className="throws">
          {weeks.map(({ date, roll }) => roll && <Dice key={date} faces={roll.faces} />)}
        </span>
      </div>
      <p className={changes.length > 0 ? "changed" : "muted"}>{changes.join(", ") || "No change"}</p>
      {throws && <small>{throws} </small>}
      {missed.length > 0 && (
        <small>
          Sat out {weeks.length > 1 ? `${missed.length} of ${weeks.length} weeks` : "the week"}.{" "}
          {missed.length < weeks.length && `On ${missed[0]?.date}: `}
          {missed[0]?.refusal?.message}
        </small>
      )}
    </li>
  );
}

/** A line for each PC, with the entries' own words folded below. */
export function Results({ run, entries, mayUndo }: Props & { mayUndo: boolean }): ReactNode {
  const { date, characters, entries: latest } = useTable().snapshot;
  const [isAsking, setAsking] = useState(false);
  const [first] = entries;
  if (!first) return null;
  const isAllItsOwn = entries.every((entry) => isWeeksThrows(entry) || entry.type === "calendar.advance");
  const look = { tone: "quiet", icon: "undo", disabled: !mayUndo } as const;
  const undo = isAllItsOwn ? (
    <PlayButton {...look} command={{ type: "undo.back", entry: first.entry }} conditions={{ seen: latest }}>
      Undo
    </PlayButton>
  ) : (
    <Button {...look} onClick={() => setAsking(true)}>
      Undo…
    </Button>
  );
  return (
    <Section title={`From ${writeDate(run.from)} to ${date}`} aside={undo}>
      <ul className="rows" aria-live="polite">
        {characters.map((character) => (
          <Outcome key={character.id} {...{ character, run, entries }} />
        ))}
      </ul>
      <Fold title="All that happened">
        <Entries entries={entries} />
      </Fold>
      {isAsking && <UndoBack entry={first.entry} onClose={() => setAsking(false)} />}
    </Section>
  );
}
