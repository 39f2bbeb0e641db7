import { z } from "zod";
import type { Edition } from "../campaign/contract/edition.js";
import * as field from "../campaign/contract/fields.js";
import { labelled } from "../campaign/contract/labels.js";
import type { Setting } from "../campaign/contract/settings.js";
import type { Settings } from "../campaign/state/extensions.js";

/** Every setting of a rulebook, by its flat key. */
export type SettingTable = ReadonlyMap<string, Setting>;

/** Checks settings that a referee gives. Any of them may be left out. */
export function settingsSchema(table: SettingTable): z.ZodType<Partial<Settings>, Partial<Settings>> {
  return field.group(
    Object.fromEntries(
      [...table].map(([key, { schema, label }]) => [key, labelled(schema, label).optional()]),
    ),
  );
}

/** Checks settings that a campaign file holds. */
export function storedSettings(table: SettingTable): z.ZodType<Partial<Settings>> {
  return z.strictObject(Object.fromEntries([...table].map(([key, { stored }]) => [key, stored.optional()])));
}

export function defaultSettings(table: SettingTable, edition: Edition): Settings {
  const defaults: Partial<Settings> = Object.fromEntries(
    [...table].map(([key, { initial }]) => [key, initial]),
  );
  // Nothing is missing, because the type `Settings` is declared from the same groups as the table.
  return { ...defaults, ...edition.defaults } as Settings;
}

export function valueOfSetting(settings: Partial<Settings>, key: string): unknown {
  return Reflect.get(settings, key);
}
