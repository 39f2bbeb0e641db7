import type { ReactNode } from "react";
import { writeEvery } from "../../../planning/evenings.js";
import { TERM } from "../../../planning/forecast/verdicts.js";
import type { TuneRequest } from "../../../planning/requests.js";
import { Button } from "../../parts/button.js";
import { Slider } from "../../parts/inputs.js";

/** A pace that the referee can ask for. With neither `evenings` nor `levels`, it means the rules as written. */
export interface Wish extends Pick<TuneRequest, "evenings" | "levels"> {
  name: string;
}

export const AS_WRITTEN: Wish = { name: "As written" };
const ANOTHER = { name: "Another pace", evenings: 6 };
const WISHES: Wish[] = [
  AS_WRITTEN,
  { name: "Lively", evenings: 4 },
  { name: "Brisk", evenings: 9 },
  { name: "Steady", evenings: 17 },
  { name: "Like character generation", levels: TERM.mostLevels },
  ANOTHER,
];
const MOST_EVENINGS = 50;

function describe(wish: Wish): string {
  if (wish === ANOTHER) return "you name it";
  if (wish.evenings) return writeEvery(wish.evenings);
  return wish.levels ? `${wish.levels} levels in ${TERM.years} game years` : "the rules, unchanged";
}

export function Wishes({ wish, onChange }: { wish?: Wish; onChange(wish: Wish): void }): ReactNode {
  const evenings = wish?.evenings ?? ANOTHER.evenings;
  return (
    <>
      <div className="tiles toggles">
        {WISHES.map((some) => (
          <Button key={some.name} aria-pressed={some.name === wish?.name} onClick={() => onChange(some)}>
            {some.name} <small>{describe(some)}</small>
          </Button>
        ))}
      </div>
      {wish?.name === ANOTHER.name && (
        <Slider
          label={`Each PC gains ${writeEvery(evenings)}`}
          min={1}
          max={MOST_EVENINGS}
          value={evenings}
          onChange={(evenings) => onChange({ ...ANOTHER, evenings })}
        />
      )}
    </>
  );
}
