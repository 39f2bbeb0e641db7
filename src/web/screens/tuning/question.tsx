import type { ReactNode } from "react";
import { counted } from "../../../campaign/basics/wording.js";
import { TERM } from "../../../planning/forecast/verdicts.js";
import type { Outline } from "../../../planning/outline.js";
import type { Pace } from "../../../planning/pace.js";
import type { Tuning, TuningProposal } from "../../../planning/tune/tune.js";
import { writeLevels } from "../../../planning/tune/wording.js";
import { Button } from "../../parts/button.js";
import { Slider } from "../../parts/inputs.js";
import { SCREENS } from "../../systems/all.js";

export const QUESTION = "How fast should characters grow?";

/** A pace that the referee can ask for. If it has no `levels`, it means the rules as written. */
export interface Wish {
  name: string;
  levels?: number;
}

export const AS_WRITTEN: Wish = { name: "As written" };
const ANOTHER: Wish = { name: "Another pace", levels: 20 };
const WISHES: Wish[] = [
  AS_WRITTEN,
  { name: "Brisk", levels: 12 },
  { name: "Steady", levels: 6 },
  { name: "Like character generation", levels: TERM.mostLevels },
  ANOTHER,
];
const MOST_LEVELS = 40;

export const writeEpisodes = ({ days }: Pace): string => `with an episode every ${counted(days, "game day")}`;

/** Writes the reason that the history shows for the change of rules. */
export function reasonFor({ levels, years, pace }: Tuning, { holds }: TuningProposal): string {
  const aim = `${writeLevels(levels, years)}, ${writeEpisodes(pace)}`;
  return `${holds ? "Aiming at about" : "The nearest to"} ${aim}.`;
}

export const listTunable = (systems: readonly string[]): Outline[] =>
  SCREENS.filter(({ id, tuned }) => tuned && systems.includes(id));

export function Wishes({
  wish,
  onChange,
}: {
  wish: Wish | undefined;
  onChange(wish: Wish): void;
}): ReactNode {
  return (
    <>
      <div className="tiles toggles">
        {WISHES.map((some) => (
          <Button key={some.name} aria-pressed={some.name === wish?.name} onClick={() => onChange(some)}>
            {some.name}{" "}
            {some !== ANOTHER && some.levels && (
              <small>
                {some.levels} levels in {TERM.years} years
              </small>
            )}
          </Button>
        ))}
      </div>
      {wish?.name === ANOTHER.name && wish.levels && (
        <Slider
          label={writeLevels(wish.levels, TERM.years)}
          min={1}
          max={MOST_LEVELS}
          value={wish.levels}
          onChange={(levels) => onChange({ ...wish, levels })}
        />
      )}
    </>
  );
}
