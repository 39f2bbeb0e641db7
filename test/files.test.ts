import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { commandLine } from "./support/cli.js";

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
