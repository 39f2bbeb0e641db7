import { enableMapSet, freeze, produce } from "immer";
import { playBegan } from "../campaign/batch.js";
import type { State } from "../campaign/state/state.js";
import { dropDays } from "../campaign/week/playing.js";
import type { Entry } from "./entry.js";
import type { Rulebook } from "./rulebook.js";

enableMapSet();

/** Setting up and corrections are not play, and leave the starting date open. */
const PREPARATION = /^(campaign|settings|characters?)\.|^(batch|reverse|week\.choose)$/;

/** These befall a character whether or not anybody plays them. */
const PASSING = /^(calendar|session)\./;

export function noteEntry(
  { commands }: Rulebook,
  state: State,
  type: string,
  { concerns, events }: Pick<Entry, "concerns" | "events">,
): void {
  const isPlay =
    (!PREPARATION.test(type) && commands.get(type)?.kind.access !== "correction") ||
    events.some((event) => event.type === playBegan.type);
  state.underWay ||= isPlay;
  if (!isPlay || PASSING.test(type)) return;
  for (const id of concerns === "everybody" ? dropDays(events).map(({ character }) => character) : concerns) {
    const character = typeof id === "string" && state.characters.get(id);
    if (character) character.life.hasPlayed = true;
  }
}

/** A changed copy of a state. States are frozen and share what they have in common, so keeping one is cheap. */
export function revise(state: State, change: (draft: State) => void): State {
  return produce(state, change);
}

/** Works on a plain copy, which replays far faster than a draft. */
export function evolve(rulebook: Rulebook, before: State, entries: readonly Entry[]): State {
  const state = structuredClone(before);
  for (const entry of entries) {
    for (const event of entry.events) {
      const kind = rulebook.events.get(event.type);
      if (!kind) throw new Error(`there is no event called ${event.type}`);
      kind.evolve(state, event);
    }
    noteEntry(rulebook, state, entry.type, entry);
  }
  return freeze(state, true);
}
