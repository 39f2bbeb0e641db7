import type { Watching } from "./episode.js";

/** What some episodes teach. */
export interface Taught {
  /** How many of them hold observations. */
  watched: number;
  fromCourse: number;
}

/**
 * When inspiration comes in a plan. A moment is the number of episodes that have passed,
 * and moments from which the future looks the same are made one.
 */
export class Lessons {
  /** From this moment on, the watching only repeats. */
  readonly #settled: number;

  constructor(
    readonly watching: Watching,
    /** The episodes that pass before a running wait lets the trait be observed. */
    private readonly unwatched: number,
    /** What a running course will give, and the episodes until then. Both are 0 without one. */
    private readonly course: { inspiration: number; episodes: number },
  ) {
    this.#settled = Math.max(unwatched, course.episodes);
  }

  /** The one moment that stands for all like this one, for a plan with so many episodes left. */
  alike(moment: number, left: number): number {
    const { every } = this.watching;
    const isCourseAhead = moment < this.course.episodes && this.course.episodes <= moment + left;
    if (moment < this.unwatched || isCourseAhead) return moment;
    return this.#settled + ((((moment - this.#settled) % every) + every) % every);
  }

  during(moment: number, episodes: number): Taught {
    const watchedBy = (passed: number): number =>
      Math.max(0, Math.ceil((passed - this.unwatched) / this.watching.every));
    const ends = moment < this.course.episodes && this.course.episodes <= moment + episodes;
    return {
      watched: watchedBy(moment + episodes) - watchedBy(moment),
      fromCourse: ends ? this.course.inspiration : 0,
    };
  }

  /** About how many pairs of a moment and the episodes left there are, over all horizons up to this one. */
  timesWithin(episodes: number): number {
    const untilCourse = this.course.episodes * Math.max(0, episodes + 1 - this.course.episodes);
    return (episodes + 1) * Math.min(episodes + 1, this.unwatched + this.watching.every) + untilCourse;
  }
}
