import { z } from "zod";
import { type Day, writeDate } from "../basics/dates.js";
import { stored } from "../state/events.js";
import type { Character, State, Trait } from "../state/state.js";
import type { Context } from "./turn.js";

// A slot is one thing that is kept on a character, such as points or locks. A reversal knows nothing else of them.

/** Says which of a slot's values is meant. A slot with a single value needs neither field. */
export interface Place {
  trait?: Trait;
  key?: string;
}

interface Description<Value> {
  /** Campaign files store this id, and values that fit the schema, so neither changes once it is released. */
  readonly id: string;
  readonly schema: z.ZodType<Value>;
  /**
   * How an entry's change is taken out.
   * - A "count" or "level" moves back by the same amount, so later changes are kept. An absent count is 0.
   * - A "fact" gets its earlier value, unless it has changed again.
   * - An "undertaking", such as a course, is ended if the entry began it. It is never started again.
   */
  readonly kind: "count" | "level" | "fact" | "undertaking";
  /** What a sentence calls it, after "Ayla's". */
  label(place: Place, context: Context): string;
  /** Words a value for a sentence, where it is not plain text or a number. */
  show?(value: Value, state: State): string;
  /** The highest that a count or level may be. */
  most?(state: State, place: Place): number;
  /** Whether a value can no longer be used, such as a name that another character has taken. */
  isTaken?(value: Value, state: State, character: Character): boolean;
  /** If this slot cannot be restored, none of the character's are, since the others would be wrong without it. */
  readonly isEssential?: boolean;
  /** Narrows who is told of a change. The values are then left out. */
  readonly toldTo?: "referee" | "nobody";
  /** For points: the label of their tally. */
  tally?(context: Context): string;
}

export interface Slot<Value = unknown> extends Description<Value> {
  read(character: Character, state: State): [Place, Value][];
  /** Without a value, empties the place. */
  write(character: Character, place: Place, value: Value | undefined, state: State): void;
}

export function defineSlot<Value>(slot: Slot<Value>): Slot {
  return slot;
}

export const COUNT = { kind: "count", schema: stored.count } as const;

/** For the day on which a lock opens, which may have passed. */
export const OPENING_DAY = {
  kind: "fact",
  schema: stored.count,
  show: (day: Day, { today }: State): string => (day > today ? writeDate(day) : "none"),
} as const;

interface SlotMaker<Kept> {
  field<Name extends keyof Kept>(name: Name, description: Description<Kept[Name]>): Slot;
  map<Value>(pick: (kept: Kept) => Map<Trait, Value>, description: Description<Value>): Slot;
  set(pick: (kept: Kept) => Set<Trait>, description: Pick<Slot, "id" | "label" | "show">): Slot;
}

/** Makes slots of the parts of a record. `open` returns the record for writing, and creates it if need be. */
export function slotsOf<Kept>(
  read: (character: Character) => Kept,
  open: (character: Character) => Kept,
): SlotMaker<Kept> {
  return {
    field: (name, description) =>
      defineSlot({
        ...description,
        read: (character) => [[{}, read(character)[name]]],
        write(character, _, value): void {
          open(character)[name] = description.schema.parse(value);
        },
      }),
    map: (pick, description) =>
      defineSlot({
        ...description,
        read: (character) => [...pick(read(character))].map(([trait, value]) => [{ trait }, value]),
        write(character, { trait = "" }, value): void {
          const values = pick(open(character));
          if (value === undefined || (description.kind === "count" && value === 0)) values.delete(trait);
          else values.set(trait, value);
        },
      }),
    set: (pick, description) =>
      defineSlot({
        ...description,
        kind: "fact",
        schema: z.literal(true),
        read: (character) => [...pick(read(character))].map((trait) => [{ trait }, true]),
        write(character, { trait = "" }, isMember): void {
          pick(open(character))[isMember ? "add" : "delete"](trait);
        },
      }),
  };
}
