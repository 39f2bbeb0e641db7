import type { System } from "../campaign/contract/system.js";
import type { Character, State, Trait } from "../campaign/state/state.js";
import { levelOf } from "../campaign/traits/traits.js";

/** Lists the groups that none of these systems can raise for a character, so that only their specialities can rise. */
export function listGroupsAtLimit(state: State, systems: readonly System[], character: Character): Trait[] {
  const { skills } = state.edition;
  const startsAtZero = systems.some(({ firstLevel }) => firstLevel?.(state.settings) === 0);
  return skills.names.filter(
    (name) => skills.isGroup(name) && !(startsAtZero && levelOf(state, character, name) === undefined),
  );
}
