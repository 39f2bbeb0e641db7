/** The most that a plan or a forecast may ask for. */
export const HORIZONS = { episodes: 520, years: 40, runs: 1_000_000 } as const;
