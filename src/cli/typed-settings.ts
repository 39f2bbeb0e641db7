import { SETTINGS } from "../engine/settings.js";

const SWITCHES = new Map([
  ["on", true],
  ["true", true],
  ["off", false],
  ["false", false],
]);

const numberOrText = (text: string): number | string => (/^-?[\d.]+$/.test(text) ? Number(text) : text);

function typedValue(key: string, text: string): unknown {
  const items = text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  switch (SETTINGS.get(key)?.input.kind) {
    case "switch":
      return SWITCHES.get(text.toLowerCase()) ?? text;
    case "traits":
      return items;
    case "table":
      return Object.fromEntries(
        items.map((item) => item.split(":")).map(([trait, value = ""]) => [trait, numberOrText(value)]),
      );
    default:
      return numberOrText(text);
  }
}

/** Settings as `--set` gives them. The engine checks them. */
export function typedSettings(pairs: readonly [string, string][] = []): Record<string, unknown> {
  return Object.fromEntries(pairs.map(([key, text]) => [key, typedValue(key, text)]));
}
