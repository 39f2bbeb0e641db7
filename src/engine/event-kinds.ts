import { CORE_EVENTS } from "../campaign/core.js";
import type { EventKind } from "../campaign/state/events.js";
import { REVERSAL_EVENTS } from "./reversal/events.js";
import { SETUP_EVENTS } from "./setup.js";
import { SYSTEMS } from "./systems.js";

export const EVENT_KINDS: ReadonlyMap<string, EventKind> = new Map(
  [...SETUP_EVENTS, ...CORE_EVENTS, ...REVERSAL_EVENTS, ...SYSTEMS.flatMap(({ events }) => events)].map(
    (kind) => [kind.type, kind],
  ),
);
