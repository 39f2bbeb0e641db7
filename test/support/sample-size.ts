/** Gives the first in `npm test`, and the second in `npm run test:long`, which runs every file that imports this one. */
export const sampleSize = (quick, long) => (process.env.BOXCARS_LONG ? long : quick);
