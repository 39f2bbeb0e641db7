import type { Surroundings } from "./engine/play.js";

export type CampaignOptions = Partial<Surroundings>;

function rollLive(): number {
  const [byte = 255] = crypto.getRandomValues(new Uint8Array(1));
  // 252 is the last multiple of six that a byte reaches; the rest would load the die.
  return byte < 252 ? (byte % 6) + 1 : rollLive();
}

/** The platform's dice and clock, in Node and in browsers, unless others are given. */
export function surroundings({
  dice = rollLive,
  now = () => new Date(),
}: CampaignOptions = {}): Surroundings {
  return { dice, now };
}
