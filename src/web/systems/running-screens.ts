import { besideEachSystem } from "../../planning/outline.js";
import type { Table } from "../table.js";
import { SCREENS } from "./all.js";
import type { CardKey, SystemScreens } from "./system-screens.js";

/** What the campaign's running systems bring to the pages. */
export function screensAt({ snapshot }: Table): SystemScreens[] {
  return SCREENS.filter(({ id }) => snapshot.systems.includes(id));
}

/** For a forecast's `compare`. A rule that has yet to be written has nothing to show. */
export function comparedWith(systems: readonly string[], inEdition: readonly string[]): string[] {
  return besideEachSystem(
    SCREENS.filter(({ id, Editor }) => systems.includes(id) || (!Editor && inEdition.includes(id))),
    systems,
  );
}

export function cardKeysAt(table: Table): CardKey[] {
  return screensAt(table).flatMap(({ cardKeys = [] }) => cardKeys);
}
