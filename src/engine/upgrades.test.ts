import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULEBOOK } from "../rules.js";
import { takeFingerprint } from "../table/copies.js";
import { phaseOf } from "./decide.js";
import { upgrade } from "./entry.js";

function storedEntries(format) {
  const [, ...lines] = readFileSync(`test/formats/${format}/campaign.jsonl`, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).filter((line) => "events" in line);
}

test.each([1, 2])(
  "entries of format %i get the phase that play records, and keep their fingerprint",
  (format) => {
    const entries = storedEntries(format);
    for (const entry of entries) upgrade(entry, format);
    expect(entries.map(({ type, phase }) => [type, phase])).toEqual(
      entries.map((entry) => [entry.type, phaseOf(RULEBOOK.commands.get(entry.type), entry)]),
    );
    expect(new Set(entries.map(({ phase }) => phase)).size).toBe(3);
    expect(takeFingerprint(entries)).toEqual(takeFingerprint(storedEntries(format)));
  },
);
