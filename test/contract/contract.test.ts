import { resolve } from "node:path";
import { expect, test } from "vitest";
import { commandLine } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { apiPromises } from "./api.mjs";
import { libraryPromises } from "./library.mjs";
import { current, PARTS, recorded } from "./promises.mjs";

const lacking = (lines, from) => lines.filter((line) => !from.includes(line));

test("every recorded promise is kept, and every new one is recorded", async () => {
  const now = await current(scratchFolder());
  for (const part of PARTS) {
    expect.soft(lacking(recorded(part), now[part]), `${part}: programs rely on these`).toEqual([]);
    expect.soft(lacking(now[part], recorded(part)), `${part}: record with "npm run contract"`).toEqual([]);
  }
});

test("the published types lose nothing that a system declares", () => {
  const fromSource = libraryPromises({ boxcars: "src/index.ts" });
  expect(fromSource).toContain("CampaignSetup.settings?.xp.downtime?: boolean");
  expect(lacking(fromSource, recorded("library"))).toEqual([]);
});

test("the JSON that only the command line prints keeps its fields", () => {
  const { json, boxcars } = commandLine();
  const [string, party] = [expect.any(String), resolve("examples/party.txt")];
  expect(json(["new", "run"])).toMatchObject([{ ok: true, entry: 1, text: string, path: string }]);
  expect(json(["import", "run", party])).toMatchObject([
    { ok: true, file: party, entry: 2, characters: expect.any(Array), remarks: expect.any(Array) },
  ]);
  expect(json(["import", "run", party])).toMatchObject([
    { ok: false, file: party, code: "not-now", message: string },
  ]);
  expect(JSON.parse(boxcars(["apply", "run", "-", "--json"], "{}").stdout)).toMatchObject({
    ok: false,
    line: 1,
  });
  const [verdict] = json(["verify", "run"]);
  expect(verdict).toMatchObject({ ok: true, name: "run", entries: 2, path: string, backup: null });
  expect(json(["verify", "lost"])).toMatchObject([
    { ok: false, code: "missing", message: string, path: string },
  ]);
  expect(json(["restore", verdict.path, "again"])).toMatchObject([{ ok: true, path: string, entries: 2 }]);
});

const text = { type: "string" };
const object = (properties, required = []) => ({ type: "object", properties, required });

function route({ takes = object({ a: text }), gives = object({ b: text }, ["b"]) }) {
  const json = (schema) => ({ content: { "application/json": { schema } } });
  const post = { requestBody: json(takes), responses: { 200: json(gives) } };
  return apiPromises({ paths: { "/x": { post } }, components: { schemas: {} } });
}

test.each([
  ["drops a field", true, { gives: object({}) }],
  ["may leave a field out", true, { gives: object({ b: text }) }],
  ["may give null", true, { gives: object({ b: { type: ["string", "null"] } }, ["b"]) }],
  ["needs a new field", true, { takes: object({ a: text, c: text }, ["c"]) }],
  ["takes a new field", false, { takes: object({ a: text, c: text }) }],
  ["gives a new field", false, { gives: object({ b: text, c: text }, ["b", "c"]) }],
])("a route that %s breaks a promise: %s", (_, breaks, change) => {
  expect(lacking(route({}), route(change)).length > 0).toBe(breaks);
});
