/** The colours that a character's stripe can have. Campaign files store these names, so none may be removed. */
export const COLOURS = ["red", "green", "blue", "orange", "purple", "teal", "pink", "yellow"] as const;
export type Colour = (typeof COLOURS)[number];

/** Picks the first of the colours that are used least. */
export function pickColour(taken: readonly Colour[]): Colour {
  const uses = (colour: Colour): number => taken.filter((some) => some === colour).length;
  return COLOURS.reduce((best, colour) => (uses(colour) < uses(best) ? colour : best));
}
