import { besideEachSystem } from "../../planning/outline.js";
import type { Table } from "../table.js";
import { SCREENS } from "./all.js";
import type { Award, CardKey, EpisodePart, SystemScreens, WeekPart } from "./system-screens.js";

/** What the campaign's running systems bring to the pages. */
export function screensAt({ snapshot }: Table): SystemScreens[] {
  return SCREENS.filter(({ id }) => snapshot.systems.includes(id));
}

/** For a forecast's `compare`. A rule that has yet to be written has nothing to show. */
export function comparedWith(systems: readonly string[]): string[] {
  return besideEachSystem(
    SCREENS.filter(({ id, Editor }) => !Editor || systems.includes(id)),
    systems,
  );
}

export function cardKeysAt(table: Table): CardKey[] {
  return screensAt(table).flatMap(({ cardKeys = [] }) => cardKeys);
}

export function episodeAt(table: Table): EpisodePart[] {
  return screensAt(table).flatMap(({ episode }) => episode?.(table.snapshot) ?? []);
}

export function weekAt(table: Table): WeekPart[] {
  return screensAt(table).flatMap(({ week }) => week?.(table.snapshot) ?? []);
}

/** The award that the players vote on. */
export function votedAwardAt(table: Table): Award | undefined {
  return episodeAt(table)
    .flatMap(({ awards }) => awards)
    .find(({ question }) => question);
}
