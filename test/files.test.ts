import { spawnSync } from "node:child_process";
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { commandLine, jsonLines, MAIN } from "./support/cli.js";

function withExample() {
  const cli = commandLine();
  cli.boxcars(["apply", "margin", resolve("examples/far-margin.jsonl")]);
  return cli;
}

test("a campaign is restored whole from its export and from a copy of its file, and never over another", () => {
  const { boxcars, json } = withExample();
  boxcars(["export", "margin", "--format", "campaign", "--out", "margin.jsonl"]);
  for (const [file, name] of [
    ["margin.jsonl", "one"],
    ["margin.boxcars", "other"],
  ]) {
    expect(boxcars(["restore", file, name]).status).toBe(0);
    expect([json(["show", name]), json(["log", name])]).toEqual([
      json(["show", "margin"]),
      json(["log", "margin"]),
    ]);
  }
  expect(boxcars(["restore", "margin.jsonl", "one"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("never overwrites"),
  });
});

test("a roster brings its XP along, and one undo takes all of it back", () => {
  const { boxcars, json } = withExample();
  boxcars(["new", "next"]);
  boxcars(["import", "next", "-"], boxcars(["export", "margin", "--format", "roster-csv"]).stdout);
  const balances = (name) =>
    json(["show", name])[0].characters.map(({ name, xp, notes }) => [name, xp.points, notes]);
  expect(balances("next")).toEqual(balances("margin"));
  boxcars(["apply", "next", "-"], '{"type": "undo"}');
  expect(balances("next")).toEqual([]);
});

test("an export never overwrites a campaign", () => {
  const { boxcars, folder } = withExample();
  const before = readFileSync(join(folder, "margin.boxcars"));
  expect(boxcars(["export", "margin", "--format", "statlines", "--out", "margin.boxcars"]).status).toBe(1);
  expect(readFileSync(join(folder, "margin.boxcars")).equals(before)).toBe(true);
});

test("a Foundry export patches the actor that it is given, and is wrong usage without one", () => {
  const { boxcars, folder } = withExample();
  const exporting = ["export", "margin", "Ilsa Varen", "--format", "foundry"];
  expect(boxcars(exporting)).toMatchObject({ status: 2, stderr: expect.stringContaining("--actor") });
  writeFileSync(
    join(folder, "ilsa.json"),
    JSON.stringify({ name: "Ilsa Varen", type: "traveller", system: {}, _stats: { systemId: "mgt2e" } }),
  );
  expect(JSON.parse(boxcars([...exporting, "--actor", "ilsa.json"]).stdout).system.sophont.age).toBe(34);
});

test("a folder of Foundry actors is patched in one go, and a stray file stops no other", () => {
  const { boxcars, folder } = withExample();
  mkdirSync(join(folder, "actors"));
  for (const name of ["Ilsa Varen", "Beowulf"])
    writeFileSync(
      join(folder, "actors", `${name}.json`),
      JSON.stringify({ name, type: "traveller", system: {}, _stats: { systemId: "mgt2e" } }),
    );
  expect(
    boxcars(["export", "margin", "--format", "foundry", "--actor", "actors", "--out", "new"]),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Nobody here is called "Beowulf".*No actor was patched for/s),
  });
  expect(JSON.parse(readFileSync(join(folder, "new", "Ilsa Varen.json"), "utf8")).system.sophont.age).toBe(
    34,
  );
});

const inShell = (script, folder) =>
  spawnSync(
    "sh",
    ["-c", script, "sh", process.execPath, MAIN, "export", "margin.boxcars", "--format", "campaign"],
    { cwd: folder, encoding: "utf8" },
  );

test("an export that finds no room leaves the old file whole, and nothing beside it", ({ skip }) => {
  skip(process.platform === "win32", "Windows has no ulimit to stand in for a full disk");
  const { folder } = withExample();
  writeFileSync(join(folder, "old.jsonl"), "last week's");
  const before = readdirSync(folder);
  expect(inShell('ulimit -f 1 && "$@" --out old.jsonl', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("old.jsonl cannot be written"),
  });
  expect([readFileSync(join(folder, "old.jsonl"), "utf8"), readdirSync(folder)]).toEqual([
    "last week's",
    before,
  ]);
});

test("an export goes through a link, and to /dev/stdout", ({ skip }) => {
  skip(process.platform === "win32", "Windows has no /dev/stdout, and links only for administrators");
  const { folder } = withExample();
  writeFileSync(join(folder, "old.jsonl"), "last week's");
  symlinkSync("old.jsonl", join(folder, "link"));
  const { stdout } = inShell('"$@" --out link && "$@" --out /dev/stdout | cat', folder);
  expect(stdout).toContain("boxcars-campaign");
  expect(readFileSync(join(folder, "old.jsonl"), "utf8")).toBe(stdout);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
});

test.for([
  ["", ["apply", "run", "film"], "larger than 500 MB"],
  ["", ["restore", "film", "run"], "neither a Boxcars campaign nor an export"],
  ["SQLite format 3\0", ["restore", "film", "run"], "is not a Boxcars campaign"],
])("a wrong file of 3 GB that opens with %j is refused by %j", ([opening, args, cause], { skip }) => {
  skip(process.platform === "win32", "Windows would really write the 3 GB");
  const { boxcars, folder } = commandLine();
  writeFileSync(join(folder, "film"), opening);
  truncateSync(join(folder, "film"), 3e9);
  expect(boxcars(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test("a campaign of several megabytes is restored whole, from its export and from its file", () => {
  const { boxcars, json } = withExample();
  const edit = (_, place) => ({
    type: "character.edit",
    character: "Ilsa Varen",
    notes: `${place}`.padEnd(10_000, "x"),
    reason: "test",
  });
  expect(boxcars(["apply", "margin", "-"], jsonLines(Array.from({ length: 200 }, edit))).status).toBe(0);
  boxcars(["export", "margin", "--format", "campaign", "--out", "margin.jsonl"]);
  const [{ entries }] = json(["show", "margin"]);
  expect(json(["restore", "margin.jsonl", "one"])).toMatchObject([{ entries }]);
  expect(json(["restore", "margin.boxcars", "other"])).toMatchObject([{ entries }]);
});

test.each([
  ["con", "con_.boxcars"],
  ["nul.x", "nul_.x"],
  ["LPT1.2", "LPT1_.2.boxcars"],
  ["A: Why?", "A_ Why_.boxcars"],
  ["And so on.", "And so on_.boxcars"],
  ["Conquest", "Conquest.boxcars"],
])("the campaign %s is kept in %s, which Windows can hold, and is found by its name", (name, file) => {
  const { boxcars, json, folder } = commandLine();
  boxcars(["new", name]);
  expect(readdirSync(folder)).toContain(file);
  expect(json(["show", name])).toMatchObject([{ name }]);
});

test("a campaign that already has such a file keeps opening", ({ skip }) => {
  skip(process.platform === "win32", "Windows cannot hold the file");
  const { json, folder } = withExample();
  renameSync(join(folder, "margin.boxcars"), join(folder, "A: Why?.boxcars"));
  expect(json(["show", "a: why?"])).toMatchObject([{ name: "The Far Margin" }]);
});
