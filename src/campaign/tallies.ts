import type { Trait } from "./state.js";

/** Points by trait. A trait with none is left out. */
export type Tallies = Map<Trait, number>;

export function addTo(tallies: Tallies, trait: Trait, points: number): void {
  const total = (tallies.get(trait) ?? 0) + points;
  if (total === 0) tallies.delete(trait);
  else tallies.set(trait, total);
}
