import { enableMapSet, freeze, produce } from "immer";
import { playBegan } from "../campaign/batch.js";
import { CORE_COMMANDS } from "../campaign/core.js";
import type { State } from "../campaign/state/state.js";
import type { Entry } from "./entry.js";
import { EVENT_KINDS } from "./event-kinds.js";
import { renameSkill } from "./renaming.js";
import { SYSTEMS } from "./systems.js";

enableMapSet();

/** Setting up and corrections are not play, and leave the starting date open. */
const PREPARATION = /^(campaign|settings|characters?)\.|^(batch|reverse)$/;
const CORRECTIONS: ReadonlySet<string> = new Set(
  [...CORE_COMMANDS, renameSkill, ...SYSTEMS.flatMap(({ commands }) => commands)]
    .filter(({ access }) => access === "correction")
    .map(({ type }) => type),
);

/** These befall a character whether or not anybody plays them. */
const PASSING = /^(calendar|session)\./;

export function noteEntry(
  state: State,
  type: string,
  { concerns, events }: Pick<Entry, "concerns" | "events">,
): void {
  const isPlay =
    (!PREPARATION.test(type) && !CORRECTIONS.has(type)) ||
    events.some((event) => event.type === playBegan.type);
  state.underWay ||= isPlay;
  if (!isPlay || PASSING.test(type)) return;
  for (const id of concerns === "everybody" ? events.map(({ character }) => character) : concerns) {
    const character = typeof id === "string" && state.characters.get(id);
    if (character) character.life.hasPlayed = true;
  }
}

/** A changed copy of a state. States are frozen and share what they have in common, so keeping one is cheap. */
export function revise(state: State, change: (draft: State) => void): State {
  return produce(state, change);
}

/** Works on a plain copy, which replays far faster than a draft. */
export function evolve(before: State, entries: readonly Entry[]): State {
  const state = structuredClone(before);
  for (const entry of entries) {
    for (const event of entry.events) {
      const kind = EVENT_KINDS.get(event.type);
      if (!kind) throw new Error(`there is no event called ${event.type}`);
      kind.evolve(state, event);
    }
    noteEntry(state, entry.type, entry);
  }
  return freeze(state, true);
}
