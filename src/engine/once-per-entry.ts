import type { Entry } from "./entry.js";
import type { History } from "./history.js";

/** Wraps a function of a history, so that it runs again only when the history's latest entry has changed. */
export function oncePerEntry<Value>(compute: (history: History) => Value): (history: History) => Value {
  const kept = new WeakMap<History, { latest: Entry | undefined; value: Value }>();
  return (history) => {
    const [latest, known] = [history.entries.at(-1), kept.get(history)];
    if (known && known.latest === latest) return known.value;
    const value = compute(history);
    kept.set(history, { latest, value });
    return value;
  };
}
