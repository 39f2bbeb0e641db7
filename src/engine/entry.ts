import { oneLine } from "../campaign/basics/plain-text.js";
import type { Phase } from "../campaign/contract/commands.js";
import type { Outcome } from "../campaign/contract/turn.js";
import { UPGRADES } from "./upgrades.js";

/**
 * The format version of campaign files and exports. It must rise whenever an older release could misread a file, as it
 * would with a new kind of event.
 */
export const FORMAT_VERSION = UPGRADES.length + 1;

/** The name with which the referee's entries are signed. */
export const REFEREE = "Referee";

export interface StoredEvent {
  type: string;
  [field: string]: unknown;
}

export interface Roll {
  purpose: string;
  faces: number[];
  /** True if the faces were typed in from real dice, and false if Boxcars rolled them. */
  typed: boolean;
  /** The id of the character who made the throw. It is set only in an entry of several commands. */
  about?: string;
}

export interface Line {
  text: string;
  /** The id of the character whom the line is about, or "referee" for a line that only the referee sees. */
  about?: string;
}

/** The stored result of one accepted command. The command itself is not stored, since it may hold secret votes. */
export interface Entry {
  number: number;
  type: string;
  /** The game date. For an advance, this is the date on which the advance ended. */
  date: string;
  /** The real time, in ISO 8601. */
  at: string;
  by: string;
  /** An id chosen by the sender, so that a command that is sent twice is played once. */
  commandId?: string;
  phase: Phase;
  concerns: "everybody" | string[];
  earnedNothing?: true;
  /** The numbers of the entries that this entry undoes. */
  undoes?: number[];
  events: StoredEvent[];
  rolls: Roll[];
  lines: Line[];
  outcome: Outcome;
}

/** The result of deciding a command, before it is given a number, a date and an author. */
export type Decision = Omit<Entry, "number" | "type" | "date" | "at" | "by" | "commandId" | "phase">;

/** Passes an event through JSON, so that play sees exactly what a reopened campaign will read. */
export function toStoredEvent(type: string, fields: unknown): StoredEvent {
  return JSON.parse(JSON.stringify(Object.assign({ type }, fields)));
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => oneLine(text)).join(" ");
}

/** The ids of the characters to whom an entry's events happened. */
export function charactersIn({ events }: Entry): string[] {
  return [...new Set(events.flatMap(({ character }) => (typeof character === "string" ? character : [])))];
}

/** Upgrades an entry in place, from an earlier format to the current one. */
export function upgrade(entry: object, version: number): void {
  for (const step of UPGRADES.slice(version - 1)) step(entry);
}
