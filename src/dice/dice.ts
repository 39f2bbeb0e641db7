import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives the face of one six-sided die at each call. */
export type Dice = () => number;

export function seededGenerator(seed: number): ReturnType<typeof xoroshiro128plus> {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump sets them apart.
  generator.jump();
  return generator;
}

/** The same seed always gives the same faces. */
export function seededDice(seed: number): Dice {
  const generator = seededGenerator(seed);
  return () => uniformInt(generator, 1, 6);
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
