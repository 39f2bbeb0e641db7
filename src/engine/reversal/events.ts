import { z } from "zod";
import { noteIn } from "../../campaign/batch.js";
import { CORE_SLOTS } from "../../campaign/characters/slots.js";
import type { Slot } from "../../campaign/contract/slots.js";
import type { Amount } from "../../campaign/contract/tallies.js";
import type { Context } from "../../campaign/contract/turn.js";
import { defineCharacterEvent, isEvent, stored } from "../../campaign/state/events.js";
import type { Entry } from "../entry.js";
import { SYSTEMS } from "../systems.js";

export const SLOTS: readonly Slot[] = [...CORE_SLOTS, ...SYSTEMS.flatMap(({ reversing }) => reversing.slots)];

function slotCalled(id: string): Slot {
  const slot = SLOTS.find((some) => some.id === id);
  if (!slot) throw new Error(`a character has nothing called ${id}`);
  return slot;
}

/** Without a `value`, the place is emptied. For a count, `by` is how far it moved. */
export const slotRestored = defineCharacterEvent(
  "slot.restored",
  {
    slot: stored.text,
    trait: stored.text.optional(),
    key: stored.text.optional(),
    value: z.json().optional(),
    by: stored.number.optional(),
  },
  (character, { slot: id, trait, key, value }, state) => {
    const slot = slotCalled(id);
    slot.write(character, { trait, key }, slot.schema.optional().parse(value), state);
  },
);

/** The entry stays in force, and the slots that are restored cancel this character's part in it. */
export const entryReversed = defineCharacterEvent(
  "entry.reversed",
  { entry: stored.count, forgetsThrow: stored.flag },
  (character, { forgetsThrow }) => {
    if (forgetsThrow) character.lastThrow = null;
  },
);

export const REVERSAL_EVENTS = [slotRestored, entryReversed];

/** The earlier entries that this one reverses, and for whom. A batch reverses an entry for everybody. */
export function reversalsIn({ number, events }: Entry): { entry: number; character?: string }[] {
  const { reverses } = noteIn(events);
  const reversals = reverses
    ? [{ entry: reverses }]
    : events.filter((event) => isEvent(entryReversed, event));
  return reversals.filter(({ entry }) => entry < number);
}

export function amountsRestored(event: { type: string }, context: Context): Amount[] {
  if (!isEvent(slotRestored, event)) return [];
  const label = slotCalled(event.slot).tally?.(context);
  return label === undefined ? [] : [{ label, trait: event.trait, by: event.by ?? 0 }];
}
