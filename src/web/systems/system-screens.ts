import type { ComponentType } from "react";
import type { CharacterSnapshot, Snapshot } from "../../engine/views.js";
import type { Outline } from "../../planning/outline.js";
import type { Command } from "../api/transport.js";

/** A column of the printed sheet, filled from the marks with one label. */
export interface PaperColumn {
  heading: string;
  mark: string;
  /** For points: how many boxes there are to cross off. */
  boxes?: number;
}

/** A column of the Episode screen. */
export interface Award {
  id: string;
  name: string;
  meaning: string;
  /** The names of the PCs whose boxes are ticked until the referee changes them. */
  suggested?: readonly string[];
  isForTheLiving?: boolean;
  /** If the players vote on it: what the ballot asks. */
  question?: string;
}

export type Details = Record<string, string | number | readonly string[] | undefined>;

export type DetailsProps = { value: Details; onChange(value: Details): void };

/** What a system gives out at the end of an episode. */
export interface EpisodePart {
  /** Of its one command, if that always gives all its awards. Otherwise they go in a batch. */
  type?: string;
  /** On the button that leads to the screen. */
  label: string;
  number?: number;
  /** By name. */
  tookPart?: readonly string[];
  awards: readonly Award[];
  hintOn?(pc: CharacterSnapshot): string | undefined;
  /** Below the grid, for awards that a tick cannot give. */
  MoreAwards?: ComponentType<DetailsProps>;
  /** Beside the summary, for the rest of its command. */
  DetailsInput?: ComponentType<DetailsProps>;
  /** `winners` has the ids of the PCs who win each award. */
  commandsFor(winners: Record<string, string[]>, details: Details): Command[];
}

/** A key on each PC's card on the Table. It opens its commands as tabs, and the typed line takes its label for the first. */
export interface CardKey {
  label: string;
  title: string;
  tabs: readonly [CardTab, ...CardTab[]];
  /** The type of a follow-up to the last throw that is offered there too, while it is open. */
  followUp?: string;
}

interface CardTab {
  type: string;
  label: string;
}

/** Something that a character can do each week. The command's form asks for the fields that it leaves open. */
export interface Activity {
  /** Starts with the system's id. What each character does is remembered under it. */
  id: string;
  label: string;
  /** It makes one throw at most. */
  command: { type: string; [field: string]: unknown };
}

/** What a system adds to a week in jump. */
export interface WeekPart {
  activities?: readonly Activity[];
  /** Commands that are given once, and then work as time passes. */
  arrangements?: readonly { type: string; label: string }[];
  /** What goes on by itself for this character, each in a few words. */
  ongoing?(character: CharacterSnapshot): string[];
}

/** What a rule system brings to the pages. Its forms, offers, marks and settings show without any of this. */
export interface SystemScreens extends Outline {
  episode?(snapshot: Snapshot): EpisodePart | undefined;
  week?(snapshot: Snapshot): WeekPart;
  /** The command types, each with its heading, to which the history can be narrowed. */
  historyKinds?: Record<string, string>;
  /** The types of its throws that are too common for a recap. */
  routineThrows?: readonly string[];
  paperColumns?(snapshot: Snapshot): PaperColumn[];
  cardKeys?: readonly CardKey[];
  /** A screen for its setting that is a whole rule. A new campaign begins there. */
  Editor?: ComponentType;
  /** Its part of the character page. */
  Panel?: ComponentType<{ character: CharacterSnapshot }>;
  /** Shown below a trait's throw or offer, which `tab` names by its command type. */
  TraitExtras?: ComponentType<{ character: CharacterSnapshot; trait: string; tab: string }>;
}
