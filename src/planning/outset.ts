import type { z } from "zod";
import { attributeNamed } from "../campaign/attributes.js";
import { type Day, readingsOfDate } from "../campaign/dates.js";
import type { Settings } from "../campaign/extensions.js";
import { refuse } from "../campaign/refusal.js";
import { skillName } from "../campaign/skills.js";
import type { Traits } from "../campaign/traits.js";
import { explainError } from "../engine/parse.js";
import { defaultSettings, SETTINGS, settingsSchema } from "../engine/settings.js";
import type { CharacterSnapshot, Snapshot } from "../engine/views.js";

// Plans and forecasts start from a snapshot, so that a browser can work them out by itself.

export function checked<Schema extends z.ZodType>(
  schema: Schema,
  request: unknown,
  what: string,
): z.output<Schema> {
  const parsed = schema.safeParse(request, { reportInput: true });
  return parsed.success ? parsed.data : refuse("invalid", explainError(parsed.error, what));
}

export function dayOf(date: string): Day {
  return readingsOfDate(date)[0] ?? refuse("invalid", `${date} is not a date.`);
}

export function settingsOf({ settings }: Snapshot, changes: Partial<Settings> = {}): Settings {
  const spell = (written: string): string => attributeNamed(written) ?? skillName(written);
  const changed = Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, SETTINGS.get(key)?.respell?.(value, spell) ?? value]);
  return {
    ...defaultSettings(),
    ...checked(settingsSchema, settings, "the settings"),
    ...Object.fromEntries(changed),
  };
}

export function daysOf(dates: Record<string, string> = {}): Map<string, Day> {
  return new Map(Object.entries(dates).map(([trait, date]) => [trait, dayOf(date)]));
}

export function talliesOf(points: Record<string, number> | null = {}): Map<string, number> {
  return new Map(Object.entries(points ?? {}));
}

export function traitsOf({ name, attributes, skills, training }: CharacterSnapshot): Traits {
  return { name, attributes: { ...attributes }, skills: talliesOf(skills), training: daysOf(training) };
}

export function isDue({ due }: Snapshot, { name }: CharacterSnapshot, kind: string): boolean {
  return due.some((item) => item.character === name && item.kind === kind);
}
