import { setImmediate } from "node:timers/promises";

/** Long work that pauses now and then, so that a server can answer others in between. */
export type Steps = Generator<void, void>;

export function runAtOnce(steps: Steps): void {
  for (const _ of steps);
}

export async function runInTurns(steps: Steps): Promise<void> {
  for (const _ of steps) await setImmediate();
}
