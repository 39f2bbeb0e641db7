import { execFile, spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../src/hosts/node/server.js";
import { seededDice } from "../src/index.js";
import { openCampaignFile } from "../src/node.js";
import { listBackupFiles } from "../src/stores/sqlite/backups.js";
import { Sqlite } from "../src/stores/sqlite/sqlite.js";
import { commandLine, jsonLines, MAIN } from "./support/cli.js";
import { killWhileWriting } from "./support/kills.mjs";
import { sampleSize } from "./support/sample-size.js";
import { scratchFolder } from "./support/scratch.js";
import { caller } from "./support/served.mjs";
import { AT, givenTable } from "./support/table.js";

const grant = (amount, reason = "test") => ({ type: "xp.grant", character: "Ayla", amount, reason });

async function givenFile() {
  const table = await givenTable();
  const points = async (at = AT) =>
    (await table.as("referee")("GET", at)).body.snapshot.characters[0].xp.points;
  async function restoreLatest() {
    const [backup] = (await table.as("referee")("GET", "/backups")).body;
    return `/campaigns/${(await table.as("referee")("POST", "/backups/restorations", backup)).body.id}`;
  }
  return { ...table, path: join(table.folder, "test.boxcars"), points, restoreLatest };
}

function spoil(path) {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill("B", bytes.lastIndexOf("Ayla"), bytes.lastIndexOf("Ayla") + 1));
}

test("kills in mid-write lose no acknowledged entry, and leave none by halves", async () => {
  const { acknowledged } = await killWhileWriting(scratchFolder(), sampleSize(3, 20), seededDice(1));
  expect(acknowledged).toBeGreaterThan(0);
});

test("the command line and the server, spending at once, lose nothing and overspend nothing", async () => {
  const { path, play, send, points, as } = await givenFile();
  await play(grant(100));
  const apply = () =>
    new Promise((done) =>
      execFile(process.execPath, [MAIN, "apply", path, "-", "--json", "--keep-going"], (_, printed) =>
        done(
          printed
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line)),
        ),
      ).stdin.end(jsonLines(Array(25).fill(grant(-1)))),
    );
  let isApplying = true;
  const applied = Promise.all([apply(), apply(), apply()]).finally(() => {
    isApplying = false;
  });
  // The server writes all the while, and spends 40 of the 100 XP that the others want 75 of.
  const served = [];
  while (isApplying || served.length < 40)
    served.push(
      (
        await send(
          "referee",
          served.length < 40 ? grant(-1) : { type: "throw", character: "Cora", target: 8 },
        )
      ).body,
    );
  const spent = [...(await applied).flat(), ...served.slice(0, 40)].filter(({ ok }) => ok);
  const accepted = [...spent, ...served.slice(40)]
    .map(({ entry }) => entry)
    .sort((one, other) => one - other);
  expect([spent.length, await points()]).toEqual([100, 0]);
  expect(accepted).toEqual(accepted.map((_, place) => 7 + place));
  expect((await as("referee")("GET", AT)).body.snapshot.entries).toBe(accepted.at(-1));
});

describe("a write that cannot be saved", () => {
  test("on a full disk is refused, is told to nobody, and succeeds once there is room", async () => {
    const { send, points, watch } = await givenFile();
    const phone = await watch("Ann");
    const { exec } = Sqlite.prototype;
    const full = vi.spyOn(Sqlite.prototype, "exec").mockImplementation(function (sql) {
      exec.call(this, sql.includes("BEGIN") ? `PRAGMA file.max_page_count = 1; ${sql}` : sql);
    });
    onTestFinished(() => full.mockRestore());
    const long = { type: "character.edit", character: "Ayla", notes: "é".repeat(2_000), reason: "test" };
    expect(await send("referee", long)).toMatchObject({
      status: 503,
      body: { code: "disk-full", message: expect.stringContaining("Nothing was changed") },
    });
    full.mockRestore();
    expect((await send("referee", grant(2))).body).toMatchObject({ ok: true, entry: 6 });
    expect(await points()).toBe(2);
    await vi.waitFor(() => expect(phone.all("entry").map(({ type }) => type)).toEqual(["xp.grant"]));
  });

  test("past the size that the system allows prints no result, and leaves the file as it was", async ({
    skip,
  }) => {
    skip(process.platform === "win32", "Windows has no ulimit");
    const { path } = await givenFile();
    const before = readFileSync(path);
    const blocks = Math.ceil(statSync(path).size / 512) + 8;
    const { status, stdout, stderr } = spawnSync(
      "sh",
      ["-c", `ulimit -f ${blocks} && exec "$@"`, "sh", process.execPath, MAIN, "apply", path, "-"],
      { input: jsonLines(Array(500).fill(grant(1))), encoding: "utf8" },
    );
    expect({ status, stdout, stderr }).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/nothing was changed.*room/),
    });
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test.for([
    ["file", 0o444, 0o777],
    ["folder", 0o666, 0o555],
  ])(
    "to a read-only %s is refused while reading goes on, and succeeds once that is mended",
    async ([, ofFile, ofFolder], { skip }) => {
      skip(process.platform === "win32", "Windows has no modes for folders");
      const { path, folder, send, points } = await givenFile();
      chmodSync(join(folder, "server.sqlite"), 0o666);
      chmodSync(folder, ofFolder);
      chmodSync(path, ofFile);
      // Nothing is read-only to root.
      const user = process.geteuid();
      process.seteuid(user || 65_534);
      onTestFinished(() => process.seteuid(user));
      expect(await send("referee", grant(1))).toMatchObject({
        status: 503,
        body: { code: "no-access", message: expect.stringContaining("read-only") },
      });
      expect(await points()).toBe(0);
      process.seteuid(user);
      chmodSync(folder, 0o755);
      chmodSync(path, 0o644);
      expect((await send("referee", grant(2))).body).toMatchObject({ ok: true, entry: 6 });
    },
  );
});

describe("under a running server", () => {
  test.each([
    ["moved over it", renameSync],
    ["copied into it", copyFileSync],
  ])("an older file %s is noticed, and what it lacks is rescued", async (_, replace) => {
    const { path, play, watch, points, restoreLatest } = await givenFile();
    copyFileSync(path, `${path}.old`);
    await play(grant(1), grant(2));
    const laptop = await watch("referee");
    replace(`${path}.old`, path);
    await vi.waitFor(
      () => expect(laptop.all("table").at(-1).warning).toMatch(/lacks 2 recent entries/),
      5_000,
    );
    expect([await points(), await points(await restoreLatest())]).toEqual([0, 3]);
  });

  test.each([
    ["deleted", rmSync],
    ["cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 5_000))],
    ["changed by a letter", spoil],
  ])("a file that is %s takes no more entries, and is rescued whole", async (_, lose) => {
    const { path, play, send, points, restoreLatest } = await givenFile();
    await play(grant(3));
    lose(path);
    expect((await send("referee", grant(1))).status).toBe(503);
    expect(await points(await restoreLatest())).toBe(3);
  });

  test("a file that is deleted while nobody looks is rescued for the list of backups", async () => {
    const { path, play, points, restoreLatest } = await givenFile();
    await play(grant(3));
    rmSync(path);
    expect(await points(await restoreLatest())).toBe(3);
  });

  test("a file that is emptied while nobody looks is rescued when the server stops", async () => {
    const { path, server } = await givenFile();
    writeFileSync(path, "");
    expect(await server.stop()).toEqual([expect.stringMatching(/^test: .* A rescue backup has/)]);
    expect(listBackupFiles(path)).toMatchObject([{ occasion: "rescue", entries: 5 }]);
  });

  test.each([
    ["moved over it", renameSync, 503, 5],
    ["copied into it", copyFileSync, 200, 7],
  ])(
    "a longer file with early damage, %s, loses no acknowledged entry",
    async (_, replace, status, entries) => {
      const { path, send, server } = await givenFile();
      const other = `${path}.other`;
      copyFileSync(path, other);
      openCampaignFile(other).apply(grant(1));
      const bytes = readFileSync(other);
      writeFileSync(other, bytes.fill("B", bytes.indexOf("Cora"), bytes.indexOf("Cora") + 1));
      replace(other, path);
      expect((await send("referee", grant(1))).status).toBe(status);
      await server.stop();
      expect(listBackupFiles(path)).toMatchObject([{ occasion: "rescue", entries }]);
    },
  );

  test("a damaged campaign is listed with its problem, and the others are served", async () => {
    const { path, folder, as, play } = await givenFile();
    copyFileSync(path, join(folder, "spoilt.boxcars"));
    spoil(join(folder, "spoilt.boxcars"));
    expect((await as("referee")("GET", "/campaigns")).body).toMatchObject([
      { id: "test", name: "Test" },
      { id: "spoilt", problem: expect.stringContaining("is damaged") },
    ]);
    expect((await as("referee")("GET", "/campaigns/spoilt")).status).toBe(503);
    await play(grant(1));
  });
});

test("verify passes a sound file, and leads from a damaged one to a backup that restores", () => {
  const { boxcars, json, folder } = commandLine();
  boxcars(["apply", "run", resolve("examples/far-margin.jsonl")]);
  const evening = [
    { type: "character.add", name: "Ayla", upp: "777777" },
    { type: "session.start" },
    { type: "session.end" },
  ];
  boxcars(["apply", "run", "-"], jsonLines(evening));
  expect(boxcars(["verify", "run"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("The Far Margin is sound"),
  });
  const whole = json(["show", "run"]);

  spoil(join(folder, "run.boxcars"));
  expect(boxcars(["verify", "run"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is damaged.*latest sound backup/s),
  });
  boxcars(["restore", json(["verify", "run"])[0].backup, "again"]);
  expect(json(["show", "again"])).toEqual(whole);
  expect(listBackupFiles(join(folder, "again.boxcars"))).toMatchObject([{ occasion: "restore" }]);
});

test("verify points out a backup that is ahead of the file, but not a deleted namesake's", () => {
  const { boxcars, folder } = commandLine();
  const path = join(folder, "run.boxcars");
  boxcars(["new", "run"]);
  const older = readFileSync(path);
  boxcars(["apply", "run", "-"], jsonLines([{ type: "session.start" }, { type: "session.end" }]));
  writeFileSync(path, older);
  expect(boxcars(["verify", "run"]).stderr).toContain("may be an older copy");
  rmSync(path);
  boxcars(["new", "run"]);
  expect(boxcars(["verify", "run"])).toMatchObject({ status: 0, stderr: "" });
});

test("an older backup that is restored under a lost file's name is not blamed on a sync tool", () => {
  const { boxcars, json, folder } = commandLine();
  boxcars(["new", "run"]);
  const [{ path: older }] = json(["backup", "run"]);
  boxcars(["apply", "run", "-"], jsonLines([{ type: "session.start" }, { type: "session.end" }]));
  rmSync(join(folder, "run.boxcars"));
  boxcars(["restore", older, "run"]);
  for (const command of ["show", "verify"])
    expect(boxcars([command, "run"])).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["is no database", () => Buffer.from("no database at all, but long enough to be looked at".repeat(9))],
  ["is cut short", (bytes) => bytes.subarray(0, 5_000)],
  ["has a page wiped", (bytes) => bytes.fill(0, 4_096, 8_192)],
  ["has a broken record", (bytes) => bytes.fill("x", bytes.indexOf("{}"), bytes.indexOf("{}") + 1)],
  ["has a name that is no text", (bytes) => bytes.fill(0xff, bytes.indexOf("Ann"), bytes.indexOf("Ann") + 1)],
])("a server.sqlite that %s is set aside, and the referee is told about the links", async (_, damage) => {
  const { folder, server } = await givenFile();
  await server.stop();
  const damaged = damage(readFileSync(join(folder, "server.sqlite")));
  writeFileSync(join(folder, "server.sqlite"), damaged);

  const restarted = await startServer({ folder, port: 0 });
  onTestFinished(async () => void (await restarted.stop()));
  const { body } = await caller(...restarted.refereeLink.split("/#key="))("GET", AT);
  expect(body).toMatchObject({ snapshot: { entries: 5 }, invited: [], warning: restarted.warning });
  expect(restarted.warning).toContain("players need fresh links");
  const setAside = readdirSync(folder).find((name) => name.startsWith("server-damaged-"));
  expect(readFileSync(join(folder, setAside)).equals(damaged)).toBe(true);
});
