/** Enough for any rule. A server that is sent one after another starts afresh. */
const MOST_KEPT = 1_000;

/** A forecast asks the same thing millions of times. */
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
