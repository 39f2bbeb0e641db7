import { useState } from "react";
import { useWindowEvent } from "./window-events.js";

// Stores values in localStorage, so that they survive navigation and reloads.

/** Values that localStorage refused because it is blocked or full. They last until the page closes. */
const inMemory = new Map<string, string>();

/**
 * Returns undefined if the action throws. Where storage is blocked, even reading the `localStorage` property
 * throws.
 */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readStored<Value>(key: string): Value | undefined {
  return attempt(() => JSON.parse(inMemory.get(key) ?? localStorage.getItem(key) ?? "null")) ?? undefined;
}

export function store(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  forget(key);
  try {
    localStorage.setItem(key, text);
  } catch {
    inMemory.set(key, text);
  }
  // The browser sends this event only to other tabs, so this tab needs its own.
  dispatchEvent(new Event("storage"));
}

export function forget(key: string): void {
  inMemory.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function keysUnder(prefix: string): string[] {
  const keys = [...inMemory.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])];
  return keys.filter((key) => key.startsWith(prefix));
}

/** Builds a storage key. Each part ends in a slash, so that a search by prefix matches whole parts only. */
export function keyOf(...parts: readonly (string | number)[]): string {
  return parts.map((part) => `${JSON.stringify(part)}/`).join("");
}

/**
 * Like `useState`, but stored on this device, for unsaved work. The key must not change while the component
 * is mounted.
 */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readStored<Value>(key) ?? initial);
  // Another tab, or another component in this tab, may change the same value.
  useWindowEvent("storage", () => setValue((own) => readStored<Value>(key) ?? own));
  return [value, (next) => store(key, next)];
}
