import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one six-sided die each time it is called. */
export type Dice = () => number;

export function seededGenerator(seed: number): ReturnType<typeof xoroshiro128plus> {
  const generator = xoroshiro128plus(seed);
  // Seeds that are close together give similar first numbers. Jumping ahead removes the similarity.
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
