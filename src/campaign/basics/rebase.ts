// A draft is stored together with the value that it started from. If somebody else changes that value, the user's own
// edits can then be applied to the new value.

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

export const isSameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Applies the edits that turned `before` into `mine` to `now`. If both sides changed a value, `mine` wins. */
export function rebase<Value>(before: Value, mine: Value, now: Value): Value;
export function rebase(before: unknown, mine: unknown, now: unknown): unknown {
  if (isSameJson(before, now)) return mine;
  if (isSameJson(before, mine)) return now;
  if (isNames(before) && isNames(mine) && isNames(now)) {
    const kept = now.filter((name) => mine.includes(name) || !before.includes(name));
    return [...new Set([...kept, ...mine.filter((name) => !before.includes(name))])];
  }
  if (Array.isArray(before) && Array.isArray(mine) && Array.isArray(now))
    return before.length === mine.length && before.length === now.length
      ? mine.map((item, place) => rebase(before[place], item, now[place]))
      : mine;
  if (!isRecord(before) || !isRecord(mine) || !isRecord(now)) return mine;
  // Keys are typed by users, so a key such as "constructor" must not find an inherited property.
  const at = (record: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(record, key) ? record[key] : undefined;
  return Object.fromEntries(
    Object.keys({ ...now, ...mine })
      .map((key) => [key, rebase(at(before, key), at(mine, key), at(now, key))])
      .filter(([, value]) => value !== undefined),
  );
}
