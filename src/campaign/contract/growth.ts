import type { Trait } from "../state/state.js";
import type { Context } from "./turn.js";

// Growth is read back from the events, so it works for campaigns that were played before it was shown.

export interface PastEvent {
  type: string;
}

/** What is known about a rise in a trait, for saying how it came about. */
export interface Circumstances {
  trait: Trait;
  /** The character's events in the same entry, before the rise and after it. */
  before: readonly PastEvent[];
  after: readonly PastEvent[];
  /** The character's events that named this trait since it last rose. */
  leadUp: readonly PastEvent[];
}

/** Something that a character is remembered for, other than a new level. */
export interface Deed {
  kind: "award" | "deed";
  title: string;
  cause?: string;
}

/** How a system tells of growth. The hooks are called even while the system is off. */
export interface Telling {
  /**
   * If this event is what brought a rise about, says how, in full sentences that do not name the character. A rise that
   * no system explains is not growth.
   */
  explainRise(event: PastEvent, circumstances: Circumstances, context: Context): string | undefined;
  /** Finds the trait of an event that has no `trait` field, so that the event joins that trait's `leadUp`. */
  traitIn?(event: PastEvent): Trait | undefined;
  /** An award is taken from here only in formats 1 and 2, which kept no `award.given`. */
  deedIn?(event: PastEvent): Deed | undefined;
}
