import type { z } from "zod";
import type { Attribute } from "../basics/attributes.js";
import type { Day } from "../basics/dates.js";
import type { Particulars, Path, RefusalCode } from "../basics/refusal.js";
import type { EventKind, FieldsOf } from "../state/events.js";
import type { Character, Course, State, Trait } from "../state/state.js";
import type { Award, Winners } from "./awards.js";
import type { Tally } from "./tallies.js";

/**
 * Who gives a command. A player's "improvement" is one that the referee can close to players, and a
 * "correction" is the referee's and works on the dead and retired too.
 */
export type Access = "player" | "improvement" | "referee" | "correction";

/** A campaign to look at. */
export interface Context {
  readonly state: State;
  /** The systems that are switched on. */
  readonly systems: readonly RunningSystem[];
}

/** What a result tells a script, beside its sentence. */
export interface Outcome {
  total?: number;
  success?: boolean;
  damage?: number;
  date?: string;
  remaining?: number;
}

/** A name as it was written, and one that could stand in its place. */
export interface Respelling {
  written: string;
  meant: string;
}

export interface Caution {
  text: string;
  respelling?: Respelling;
}

/** One command being decided. If it is refused, all that it did is thrown away. */
export interface Turn extends Context {
  /** If so, what comes of it must not show which NPCs there are. */
  readonly isByPlayer: boolean;
  /** Writes an event into the entry. `state` shows its effect at once. */
  record<Data>(kind: EventKind<Data>, data: NoInfer<Data>): void;
  /** Adds to the entry's text. What is said about an NPC is kept from the players. */
  say(text: string, about?: Character): void;
  /** Like `say`, for the referee alone. */
  tellReferee(text: string): void;
  /** Points out what may be a slip. An offer shows it beforehand, and the entry ends with it. */
  caution(text: string, respelling?: Respelling): void;
  /** Decides another command as part of this one. If the sender listed it, `path` leads to it, for a refusal to name. */
  perform(command: unknown, path?: Path, mustBeCorrection?: boolean): Access;
  /** Why `perform` would refuse a command, if it would. This changes nothing. */
  findRefusal(command: unknown): ({ code: RefusalCode; message: string } & Particulars) | undefined;
  /** Like `say`, but goes before all that has been said. */
  headline(text: string): void;
  /** Like `headline`, but kept from the players if all that has been said is. */
  title(text: string): void;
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

/** Something that needs a throw or a choice today, and holds up the calendar. */
export interface Due {
  kind: string;
  trait?: Trait;
  /** Finishes "Ayla has ... due". */
  what: string;
}

export interface Coming {
  kind: string;
  day: Day;
  trait?: Trait;
  text: string;
}

/** A command that a character might give, less the `character`. */
export interface Suggestion {
  type: string;
  [field: string]: unknown;
}

/** Something that happens to active characters as time passes, and what it asks of them. */
export interface CalendarHooks {
  /** The next day that matters to this character. Time may pass them by on all days before it, and nothing may fall due then. */
  nextStop?(context: Context, character: Character): Day | undefined;
  leavingDay?(turn: Turn, character: Character): void;
  /** The date has moved on by `days` since time last acted on the character. */
  daysPassed?(turn: Turn, character: Character, days: number): void;
  due?(context: Context, character: Character): Due[];
  coming?(context: Context, character: Character): Coming[];
  /** Commands to offer: on one trait, or all that are worth showing. The engine adds why one is refused. */
  suggestions?(context: Context, character: Character, trait?: Trait): Suggestion[];
}

/** A task throw that has been made. */
export interface Task {
  skill: Trait | undefined;
  attribute: Attribute | undefined;
  count: number;
  under: boolean;
  natural: number;
}

/** A system's part in one of the campaign's commands, with the fields that it adds to that. */
export interface Hook<Facts extends unknown[], Result = void, Shape = z.ZodRawShape> {
  /** One that is named like the system needs it to be on. */
  readonly fields: Shape;
  run(turn: Turn, command: unknown, ...facts: Facts): Result;
}

export function defineHook<Shape extends z.ZodRawShape, Facts extends unknown[], Result>(
  fields: Shape,
  run: (turn: Turn, command: FieldsOf<Shape>, ...facts: Facts) => Result,
): Hook<Facts, Result, Shape> {
  return { fields, run };
}

/** A system's part in the end of an episode. */
export interface EpisodeHooks {
  /** For the button that leads to the awards. */
  label(context: Context): string;
  awards(context: Context): Award[];
  /** Pays the system's own awards. `episodes` is 2 for a marathon. */
  pay(turn: Turn, winners: Winners, episodes: number): void;
  /** What a marathon does to these awards, as a sentence, if it does anything. */
  marathon?: string;
  /** Reminds the referee of something that a PC may deserve an award for. */
  hint?(character: Character): string | undefined;
}

/** Something that a PC can do in each week in jump. */
export interface Activity {
  /** Starts with the system's id. Campaign files store it. */
  id: string;
  label: string;
  /** The week adds the `character`, the chosen `trait` and `mentor`, and any `dice`. It makes one throw at most. */
  command: Suggestion;
}

/** A system's part in a week in jump. */
export interface WeekHooks {
  activities?(context: Context): Activity[];
  /** Commands that are given once, and then work as time passes. */
  arrangements?: readonly { type: string; label: string }[];
  /** What goes on by itself for this character, each in a few words. */
  ongoing?(context: Context, character: Character): string[];
}

/** As much of a system as a command calls on. */
export interface RunningSystem extends CalendarHooks {
  readonly id: string;
  readonly name: string;
  /** What the grid of tallies shows, and files carry. */
  readonly tallies?: readonly Tally[];
  /** By the type of the command. */
  readonly hooks?: {
    /** Answers whether the throw earned anything. */
    throw?: Hook<[Character, Task], boolean>;
    "course.enrol"?: Hook<[Character, Trait]>;
    /** Runs once the new settings and systems are in force. */
    "settings.change"?: Hook<[]>;
  };
  readonly episode?: EpisodeHooks;
  readonly week?: WeekHooks;
  courseEnded?(turn: Turn, character: Character, trait: Trait, course: Course): void;
}
