/** Runs jobs one at a time, in the order given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => {});
    return result;
  }

  /** Resolves when all the jobs given so far have finished. */
  done(): Promise<void> {
    return this.run(() => {});
  }
}
