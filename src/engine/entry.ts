import { oneLine } from "../campaign/basics/plain-text.js";
import type { Phase } from "../campaign/contract/commands.js";
import type { Outcome } from "../campaign/contract/turn.js";
import { UPGRADES } from "./upgrades.js";

/** Of campaign files and exports. Raised whenever an older release could misread one, a new kind of event included. */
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
  /** Typed in from real dice, not rolled by Boxcars. */
  typed: boolean;
  /** In an entry of several commands: the id of the character whose throw it is. */
  about?: string;
}

export interface Line {
  text: string;
  /** The id of the character whose business this is, or "referee". */
  about?: string;
}

/** One accepted command, as it is stored. The command itself is not: it may hold a secret ballot. */
export interface Entry {
  number: number;
  type: string;
  /** The game date. An advance has the one on which it ended. */
  date: string;
  /** The real time, in ISO 8601. */
  at: string;
  by: string;
  /** Chosen by the sender, so that a command sent twice counts once. */
  commandId?: string;
  phase: Phase;
  concerns: "everybody" | string[];
  earnedNothing?: true;
  /** For an undo: the entries that it struck out. */
  undoes?: number[];
  events: StoredEvent[];
  rolls: Roll[];
  lines: Line[];
  outcome: Outcome;
}

/** What a command comes to, before it is numbered and signed. */
export type Decision = Omit<Entry, "number" | "type" | "date" | "at" | "by" | "commandId" | "phase">;

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => oneLine(text)).join(" ");
}

/** The ids of the characters to whom an entry's events happened. */
export function charactersIn({ events }: Entry): string[] {
  return [...new Set(events.flatMap(({ character }) => (typeof character === "string" ? character : [])))];
}

/** Brings an entry of an earlier format up to this one. */
export function upgrade(entry: object, version: number): void {
  for (const step of UPGRADES.slice(version - 1)) step(entry);
}
