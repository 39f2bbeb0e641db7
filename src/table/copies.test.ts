import { expect, test } from "vitest";
import { fingerprintOf } from "./copies.js";

const entry = (day) => ({ at: "2030-01-01T12:00:00.000Z", events: [{ type: "day", day }], lines: [] });
const HISTORY = [1, 2, 3].map(entry);

test("histories of one length have different fingerprints from the entry at which they part", () => {
  const other = [1, 9, 3].map(entry);
  expect(fingerprintOf(other, 1)).toEqual(fingerprintOf(HISTORY, 1));
  expect(fingerprintOf(other)).not.toEqual(fingerprintOf(HISTORY));
});

test("a fingerprint can be extended, and never counts entries that are not there", () => {
  expect(fingerprintOf(HISTORY, 3, fingerprintOf(HISTORY, 2))).toEqual(fingerprintOf(HISTORY));
  expect(fingerprintOf(HISTORY, 5).entries).toBe(3);
});

test("a field that an upgrade adds to an entry leaves the fingerprint as it was", () => {
  expect(fingerprintOf(HISTORY.map((some) => ({ ...some, added: true })))).toEqual(fingerprintOf(HISTORY));
});
