import type { ReactNode } from "react";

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

export function Die({ face }: { face: number }): ReactNode {
  return (
    <svg className="die" viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="5" />
      <path d={PIPS[face - 1]} />
    </svg>
  );
}

export function Dice({ faces }: { faces: readonly number[] }): ReactNode {
  return (
    <span className="dice" role="img" aria-label={`Dice: ${faces.join(", ")}`}>
      {[...faces.entries()].map(([place, face]) => (
        <Die key={place} face={face} />
      ))}
    </span>
  );
}
