import { useState } from "react";

// Conveniences that this device remembers. Nothing that matters is kept here.

export function recall<Value>(key: string): Value | undefined {
  const json = localStorage.getItem(key);
  return json === null ? undefined : JSON.parse(json);
}

export function remember(key: string, value: unknown): void {
  localStorage.setItem(key, JSON.stringify(value));
}

export function useStored<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall<Value>(key) ?? initial);
  return [
    value,
    (next) => {
      setValue(next);
      remember(key, next);
    },
  ];
}
