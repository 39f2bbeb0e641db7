import { useState } from "react";

/** State that this device keeps across screens and reloads, for work that is not saved yet. */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => JSON.parse(localStorage.getItem(key) ?? "null") ?? initial);
  return [
    value,
    (next) => {
      setValue(next);
      localStorage.setItem(key, JSON.stringify(next));
    },
  ];
}
