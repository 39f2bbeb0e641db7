import { expect, test } from "vitest";
import { takeFingerprint } from "./copies.js";

const entry = (day) => ({ at: "2030-01-01T12:00:00.000Z", events: [{ type: "day", day }], lines: [] });
const HISTORY = [1, 2, 3].map(entry);

test("histories of one length have different fingerprints from the entry at which they part", () => {
  const other = [1, 9, 3].map(entry);
  expect(takeFingerprint(other, 1)).toEqual(takeFingerprint(HISTORY, 1));
  expect(takeFingerprint(other)).not.toEqual(takeFingerprint(HISTORY));
});

test("a fingerprint can be extended, and never counts entries that are not there", () => {
  expect(takeFingerprint(HISTORY, 3, takeFingerprint(HISTORY, 2))).toEqual(takeFingerprint(HISTORY));
  expect(takeFingerprint(HISTORY, 5).entries).toBe(3);
});

test("a field that an upgrade adds to an entry leaves the fingerprint as it was", () => {
  expect(takeFingerprint(HISTORY.map((some) => ({ ...some, added: true })))).toEqual(
    takeFingerprint(HISTORY),
  );
});
