import type { State } from "../campaign/state.js";
import type { System } from "../campaign/system.js";
import type { Context } from "../campaign/turn.js";
import { REGISTRY } from "../systems/registry.js";

export type SystemId = (typeof REGISTRY)[number]["id"];

export const SYSTEMS: readonly System[] = REGISTRY;
export const SYSTEM_IDS: readonly SystemId[] = REGISTRY.map(({ id }) => id);

export function contextOf(state: State): Context {
  return { state, systems: SYSTEMS.filter(({ id }) => state.systems.includes(id)) };
}
