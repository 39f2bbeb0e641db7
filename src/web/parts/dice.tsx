import type { ReactNode } from "react";
import type { HistoryEntry } from "../../engine/views.js";

const [CENTRE, CORNERS, OTHER_CORNERS, SIDES] = [
  "M12 12h0",
  "M7 7h0M17 17h0",
  "M17 7h0M7 17h0",
  "M7 12h0M17 12h0",
];
const PIPS = [
  CENTRE,
  CORNERS,
  CORNERS + CENTRE,
  CORNERS + OTHER_CORNERS,
  CORNERS + OTHER_CORNERS + CENTRE,
  CORNERS + OTHER_CORNERS + SIDES,
];

export function Die({ face, isDropped }: { face: number; isDropped?: boolean }): ReactNode {
  return (
    <svg className={isDropped ? "die dropped" : "die"} viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="5" />
      <path d={PIPS[face - 1]} />
    </svg>
  );
}

interface Props {
  faces: readonly number[];
  /** With a boon or a bane: the faces that count, in the order in which they were thrown. */
  kept?: readonly number[];
}

export function Dice({ faces, kept }: Props): ReactNode {
  const dropped = kept ? faces.findIndex((face, place) => face !== kept[place]) : -1;
  const label = `Dice: ${faces.join(", ")}${dropped < 0 ? "" : `, with the ${faces[dropped]} dropped`}`;
  return (
    <span className="dice" role="img" aria-label={label}>
      {[...faces.entries()].map(([place, face]) => (
        <Die key={place} face={face} isDropped={place === dropped} />
      ))}
    </span>
  );
}

/** All the dice of an entry. */
export function EntryDice({ entry }: { entry: HistoryEntry | undefined }): ReactNode {
  return <Dice faces={entry?.rolls.flatMap(({ faces }) => faces) ?? []} kept={entry?.kept} />;
}
