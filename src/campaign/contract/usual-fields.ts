import type { z } from "zod";
import { everyone, isActive } from "../state/party.js";
import type { Character, State, Trait } from "../state/state.js";
import * as field from "./fields.js";
import { asked, type FormSubject } from "./forms.js";
import { labelled } from "./labels.js";

// Fields that many commands ask for in the same way.

export const REASON = asked(field.reason.optional(), {
  label: "Reason (optional)",
  hint: "The players can read this in the history.",
});

/** Makes a field that accepts any trait, and suggests the likely ones. */
export function traitAmong(likely: (character: Character) => Iterable<Trait>): z.ZodString {
  return asked(field.name, ({ character }) => ({
    label: "Trait",
    kind: "trait",
    suggestions: character && [...likely(character)],
  }));
}

export const TRAIT = traitAmong(({ skills, attributes }) => [...skills.keys(), ...Object.keys(attributes)]);

export function pointsChange(label: string): typeof field.change {
  return asked(field.change, { label, hint: "A negative number takes away.", stepsFrom: 0 });
}

/** Makes a field for the number of the next game session or episode. */
export function ordinal(label: string, next: (state: State) => number): z.ZodOptional<z.ZodInt> {
  return asked(labelled(field.whole(1, 100_000), label).optional(), ({ state }) => ({
    label,
    placeholder: `${next(state)}`,
  }));
}

/** Makes a field that accepts any name, and suggests the other active characters. */
export function person<Schema extends z.ZodType>(name: Schema, label: string, hint?: string): Schema {
  return asked(labelled(name, label), (subject) => ({ label, hint, suggestions: namesOfOthers(subject) }));
}

export function namesOfOthers({ state, character }: FormSubject): string[] {
  return everyone(state).flatMap((other) =>
    other.id !== character?.id && isActive(other) ? other.name : [],
  );
}
