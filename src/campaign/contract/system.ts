import type { z } from "zod";
import type { EventKind } from "../state/events.js";
import type { Settings } from "../state/extensions.js";
import type { Character, State, Trait } from "../state/state.js";
import type { CommandKind } from "./commands.js";
import type { Setting } from "./settings.js";
import type { Slot } from "./slots.js";
import type { Amount, TallyView } from "./tallies.js";
import type { Context, RunningSystem, Turn } from "./turn.js";

/** A note on a character's sheet, beside a trait or by itself. */
export interface Mark {
  trait?: Trait;
  label: string;
  value: string | number;
  /** For points that fill boxes: how many boxes there are. */
  outOf?: number;
}

interface Sheet<Subject extends unknown[]> {
  readonly schema: z.ZodType;
  of(context: Context, ...subject: Subject): unknown;
}

/** A system's part in renaming one of a character's skills. It is asked even while the system is off. */
export interface Renaming {
  /** Whether the character has anything under this name that is worth a renaming. */
  holds?(state: State, character: Character, skill: Trait): boolean;
  /** What the skill is part of just now, if that rules a renaming out. */
  busyWith?(character: Character, skill: Trait): string | undefined;
  move?(turn: Turn, character: Character, from: Trait, to: Trait): void;
}

/** A system's part in reversing an entry. It is used even while the system is off. */
export interface Reversing {
  /** Everything that the system keeps on a character. */
  readonly slots: readonly Slot[];
  /** The events that act on a character's last throw. An entry that holds one is reversed along with that throw. */
  readonly followUps?: readonly EventKind[];
  /** The events that change the campaign itself are not reversed. Each needs a sentence that says so, by its type. */
  readonly lasting?: Readonly<Record<string, string>>;
}

/** A rule system. Its hooks are called only while it is switched on; its events are always understood. */
export interface System extends RunningSystem {
  /** Two lines for a referee who is choosing. */
  readonly summary: string;
  /** A new campaign runs it unless the referee chooses otherwise. */
  readonly isUsual?: boolean;
  /** The ids of the editions in which it can run. Left out, it runs in all of them. */
  readonly editions?: readonly string[];
  /** How it plays under a campaign's settings, in enough sentences to run it from paper. */
  digest(settings: Settings): string[];
  readonly settings: Readonly<Record<string, Setting>>;
  readonly commands: readonly CommandKind[];
  readonly events: readonly EventKind[];
  readonly characterSheet: Sheet<[Character]>;
  readonly campaignSheet?: Sheet<[]>;
  marks(context: Context, character: Character): Mark[];
  /** Sums over a character's whole life. A label follows its figure, as in "12 points earned". */
  totals?(character: Character): { label: string; value: number }[];
  /** What one event does to the tallies. */
  amountsIn?(event: { type: string }, context: Context): Amount[];
  /** Further tallies for the grid, which follow the settings. Their labels must differ from the other systems'. */
  moreTallies?(context: Context): TallyView[];

  readonly renaming?: Renaming;
  readonly reversing: Reversing;
}

export function talliesOf({ tallies = [], moreTallies }: System, context: Context): TallyView[] {
  return [...tallies.map(({ headings, isPool, ...view }) => view), ...(moreTallies?.(context) ?? [])];
}
