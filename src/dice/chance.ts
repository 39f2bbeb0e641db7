/** An exact chance: so many of the equally likely ways in which the dice can fall. */
export interface Chance {
  ways: number;
  outOf: number;
}

const distributions: (readonly number[])[] = [[1]];

/** In how many ways `count` dice give each natural result, which is the index. */
export function distribution(count: number): readonly number[] {
  const known = distributions[count];
  if (known) return known;
  const ways = new Array<number>(6 * count + 1).fill(0);
  distribution(count - 1).forEach((waysBefore, natural) => {
    for (let face = 1; face <= 6; face++) ways[natural + face] = (ways[natural + face] ?? 0) + waysBefore;
  });
  distributions[count] = ways;
  return ways;
}

export function chanceOf(count: number, succeeds: (natural: number) => boolean): Chance {
  const ways = distribution(count).reduce(
    (total, some, natural) => total + (succeeds(natural) ? some : 0),
    0,
  );
  return { ways, outOf: 6 ** count };
}

/** Rounds to whole percent, but never to a certainty that is none. */
export function percent(probability: number): string {
  const rounded = Math.round(probability * 100);
  if (rounded === 0 && probability > 0) return "<1%";
  if (rounded === 100 && probability < 1) return ">99%";
  return `${rounded}%`;
}
