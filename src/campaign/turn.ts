import type { EventKind } from "./events.js";
import type { Character, State } from "./state.js";
import type { System } from "./system.js";

/** A campaign to look at. */
export interface Context {
  readonly state: State;
  /** The systems that are switched on. */
  readonly systems: readonly System[];
}

/** What a result tells a script, beside its sentence. */
export interface Outcome {
  total?: number;
  success?: boolean;
  damage?: number;
  date?: string;
  remaining?: number;
}

/** One command being decided. If it is refused, all that it did is thrown away. */
export interface Turn extends Context {
  /** Writes an event into the entry. `state` shows its effect at once. */
  record<Data>(kind: EventKind<Data>, data: NoInfer<Data>): void;
  /** Adds to the entry's text. What is said about an NPC is kept from the players. */
  say(text: string, about?: Character): void;
  /** Like `say`, for the referee alone. */
  confide(text: string): void;
  /** Like `say`, but goes after all that will be said, and is about the same character. */
  footnote(text: string): void;
  /** Like `say`, but goes before all that has been said. */
  headline(text: string): void;
  /** The faces typed in from real dice or, without them, rolled ones. */
  roll(purpose: string, count: number, typed?: readonly number[]): number[];
  report(outcome: Outcome): void;
  /** Whom the entry concerns decides what it keeps from being undone. */
  concern(whom: Character | "everybody"): void;
  /** Marks a throw on which nothing but its character's existence depends. */
  earnedNothing(): void;
  /** The id for a character who is about to be added. */
  newId(): string;
}
