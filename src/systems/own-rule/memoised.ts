/** This is enough for any one rule. A full cache is cleared, so a server's memory use stays bounded. */
const MOST_KEPT = 1_000;

/** Caches a function's results, since a forecast repeats the same calls millions of times. */
export function memoised<Key, Value>(work: (key: Key) => Value, mostKept = MOST_KEPT): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    if (known.size >= mostKept) known.clear();
    const value = work(key);
    known.set(key, value);
    return value;
  };
}
