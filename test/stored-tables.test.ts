import { cpSync, readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { describe, expect, onTestFinished, test } from "vitest";
import { startServer } from "../src/hosts/node/server.js";
import { host } from "../src/surroundings.js";
import { Campaigns } from "../src/table/campaigns.js";
import { inPage } from "../src/web/standalone/in-page.js";
import { scratchFolder } from "./support/scratch.js";
import { caller } from "./support/served.mjs";
import { STORAGES } from "./support/storages.js";

// The release of format 2 played one evening on a server and in a browser. Each folder holds what it stored, and in
// answers.json what it then answered. These files never change.

const AT = "/campaigns/rift";
const readFrozen = (path) => JSON.parse(readFileSync(`test/formats/2/${path}`, "utf8"));
const KEYS = readFrozen("folder/keys.json");

/** Returns a function that gives a caller for each of the release's keys. */
async function serveFolder() {
  const folder = scratchFolder();
  cpSync("test/formats/2/folder", folder, { recursive: true });
  const server = await startServer({ folder, port: 0 });
  onTestFinished(async () => void (await server.stop()));
  return (who) => async (method, route, body, key) => {
    const call = caller(server.refereeLink.split("/#")[0], KEYS[who]);
    return (await call(method, route, body, key && { "Idempotency-Key": key })).body;
  };
}

async function openBrowser() {
  const { version, heads, entries } = readFrozen("browser/indexeddb.json");
  globalThis.indexedDB = new IDBFactory();
  const database = await openDB("boxcars", version, {
    upgrade(created) {
      created.createObjectStore("heads", { keyPath: "id" });
      created.createObjectStore("entries");
    },
  });
  for (const head of heads) await database.add("heads", head);
  for (const { key, value } of entries) await database.add("entries", value, key);
  database.close();
  const campaigns = new Campaigns(await STORAGES["in a browser"](indexedDB), host);
  onTestFinished(async () => void (await campaigns.close()));
  return (method, route, body, key) => inPage(campaigns).request({ method, route, body, key });
}

describe.each([
  ["folder", async () => (await serveFolder())("referee")],
  ["browser", openBrowser],
])("the %s of the release of format 2", (place, open) => {
  const answers = readFrozen(`${place}/answers.json`);

  test("shows the same sheets, switches, ballot, week, history and backups", async () => {
    const call = await open();
    expect(await call("GET", "/campaigns")).toMatchObject([{ id: "rift" }]);
    expect(await call("GET", "/backups")).toMatchObject(answers.backups);
    // The week's choices were kept beside the campaign, and now become one more entry in it.
    const { week, snapshot, ...table } = answers.table;
    const entries = snapshot.entries + 1;
    expect(await call("GET", AT)).toMatchObject({ ...table, snapshot: { ...snapshot, entries } });
    expect(await call("GET", `${AT}/history?before=${entries}`)).toMatchObject(answers.history);
    const { activity, fields } = week["chr-2"];
    expect((await call("GET", AT)).snapshot.characters[0].week).toMatchObject({ activity, ...fields });
  });

  test("counts the votes that were already cast", async () => {
    const call = await open();
    await call("POST", `${AT}/ballot/rulings`, { voter: "chr-4", accepted: false });
    await call("POST", `${AT}/ballot/closing`, {});
    expect((await call("GET", AT)).ballot.winners).toEqual(["Brandt"]);
  });

  test("restores every backup, including that of a deleted campaign", async () => {
    const call = await open();
    for (const { campaign, file, entries, gone } of answers.backups) {
      const { id } = await call("POST", "/backups/restorations", { campaign, file });
      const { snapshot } = await call("GET", `/campaigns/${id}`);
      expect(snapshot).toMatchObject({ name: gone ? "Old Run" : "Rift", entries });
    }
  });

  test("remembers which requests it has answered, and plays on", async () => {
    const call = await open();
    expect(await call("POST", "/samples", undefined, "made-rift")).toEqual({ id: "rift" });
    expect(await call("GET", `${AT}/commands/granted`)).toMatchObject({ entry: 6 });
    const played = await call("POST", `${AT}/commands`, { type: "calendar.advance", days: 1 });
    expect(played).toMatchObject({ ok: true, date: "009-1105" });
  });
});

test("the players' links of the release of format 2 still open their seats", async () => {
  const as = await serveFolder();
  expect((await as("Ann")("GET", AT)).you).toMatchObject({ player: "Ann", characters: ["chr-2"] });
  expect((await as("Ben")("GET", AT)).you).toMatchObject({ player: "Ben", characters: ["chr-3"] });
  expect(await as("Ben")("GET", "/backups")).toMatchObject({ code: "forbidden" });
});
