import { z } from "zod";
import * as field from "../campaign/contract/fields.js";
import { labelled } from "../campaign/contract/labels.js";
import { CAMPAIGN_SETTINGS, type Setting } from "../campaign/contract/settings.js";
import type { Settings } from "../campaign/state/extensions.js";
import { SYSTEMS } from "./systems.js";

export const SETTINGS: ReadonlyMap<string, Setting> = new Map(
  [CAMPAIGN_SETTINGS, ...SYSTEMS.map(({ settings }) => settings)].flatMap((group) =>
    Object.entries<Setting>(group),
  ),
);

/** Any of the settings, by their flat keys. */
export const settingsSchema: z.ZodType<Partial<Settings>, Partial<Settings>> = field.group(
  Object.fromEntries(
    [...SETTINGS].map(([key, { schema, label }]) => [key, labelled(schema, label).optional()]),
  ),
);

export const storedSettings: z.ZodType<Partial<Settings>> = z.strictObject(
  Object.fromEntries([...SETTINGS].map(([key, setting]) => [key, setting.stored.optional()])),
);

export function defaultSettings(): Settings {
  const defaults: Partial<Settings> = Object.fromEntries(
    [...SETTINGS].map(([key, { initial }]) => [key, initial]),
  );
  // Complete, since `Settings` is declared from the very groups that `SETTINGS` lists.
  return defaults as Settings;
}

export function valueOfSetting(settings: Partial<Settings>, key: string): unknown {
  return Reflect.get(settings, key);
}
