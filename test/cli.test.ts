import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { commandLine, jsonLines } from "./support/cli.js";

const EXAMPLE = resolve("examples/far-margin.jsonl");
const PARTY = resolve("examples/party.txt");
const RULE = `name: Marks
points: marks
pool: shared
earn: [{ name: Played, when: episode }]
price: { skill: 3 * sought }
`;
const grant = (amount) => ({ type: "xp.grant", character: "Kade Marrow", amount, reason: "test" });

let partyFile: Buffer | undefined;

/** A data folder with the campaign "run". The command makes it once, and later tests get a copy. */
function withParty() {
  const cli = commandLine();
  const path = join(cli.folder, "run.boxcars");
  if (partyFile) writeFileSync(path, partyFile);
  else {
    cli.boxcars(["new", "run"]);
    cli.boxcars(["import", "run", PARTY]);
    partyFile = readFileSync(path);
  }
  return { ...cli, entries: () => cli.json(["show", "run"])[0].entries };
}

describe("the command line", () => {
  test("plays the example, and tells its story in show, log and odds", () => {
    const { boxcars } = commandLine();
    expect(boxcars(["apply", "margin", EXAMPLE])).toMatchObject({ status: 0, stderr: "" });
    expect(boxcars(["show", "margin"]).stdout).toMatch(
      /Ilsa Varen +789A97 +34 +\d XP +Pilot-2, Navigation-2/,
    );
    expect(boxcars(["log", "margin", "ilsa varen", "--search", "yearly review,"]).stdout).toMatch(
      /143-1105 +At the yearly review, Ilsa Varen raises Navigation to 2/,
    );
    expect(boxcars(["odds", "margin", "Ilsa Varen", "Forgery"]).stdout).toMatch(
      /Learn Forgery +3 XP +2D for 8\+, EDU \+1 +58% \(21\/36\)/,
    );
  });

  test("new and forecast take an own rule from a file", () => {
    const { boxcars, json, folder } = commandLine();
    writeFileSync(join(folder, "rule.yaml"), RULE);
    boxcars(["new", "alone", "--rule", "rule.yaml"]);
    boxcars(["new", "beside", "--rule", "rule.yaml", "--systems", "lp"]);
    boxcars(["import", "beside", PARTY]);
    expect(json(["show", "alone"])).toMatchObject([
      { systems: ["own"], settings: { "own.rule": { name: "Marks" } } },
    ]);
    expect(json(["show", "beside"])[0].systems).toEqual(["lp", "own"]);
    expect(json(["forecast", "beside", "--rule", "rule.yaml", "--runs", "9"])[0].ruleSets[1].systems).toEqual(
      ["own"],
    );
    expect(boxcars(["new", "none", "--rule", "lost.yaml"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no such file"),
    });
  });

  test("tune prints a line that apply takes", () => {
    const { boxcars, json } = withParty();
    const [line] = /^{"type".*/m.exec(
      boxcars(["tune", "run", "--levels", "12", "--years", "4", "--days", "60"]).stdout,
    );
    expect(json(["apply", "run", "-"], line)[0].text).toMatch(/^The house rules change/);
  });

  test("new takes house rules as people type them", () => {
    const { boxcars, json } = commandLine();
    boxcars([
      "new",
      "run",
      "--systems",
      "lp",
      "--set",
      "lp.carryOver=off",
      "--set",
      "closedTraits=soc, JoT",
      "--set",
      "lp.divisors=Medic:2",
    ]);
    const [{ systems, settings }] = json(["show", "run"]);
    expect([systems, settings["lp.carryOver"], settings.closedTraits, settings["lp.divisors"]]).toEqual([
      ["lp"],
      false,
      ["SOC", "Jack-of-all-Trades"],
      { Medical: 2 },
    ]);
  });

  test("apply is all or nothing, and names the refused line", () => {
    const { boxcars, entries } = withParty();
    const run = boxcars(["apply", "run", "-"], jsonLines([grant(1), grant(-5)]));
    expect(run).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/line 2: Kade Marrow has only 1 XP.*Nothing was saved/),
    });
    expect(entries()).toBe(2);
  });

  test("apply --keep-going lets each line stand alone", () => {
    const results = withParty().json(
      ["apply", "run", "-", "--keep-going"],
      `${jsonLines([grant(-5)])}{oops\n${jsonLines([grant(1)])}`,
    );
    expect(results).toMatchObject([
      { code: "insufficient", line: 1 },
      { code: "invalid", line: 2 },
      { ok: true, entry: 3 },
    ]);
  });

  test("apply leaves no file behind when a new campaign is refused", () => {
    const { boxcars, folder } = commandLine();
    const start = { type: "campaign.start", name: "Run", date: "001-1105", systems: ["xp"] };
    expect(boxcars(["apply", "run", "-"], jsonLines([start, grant(1)])).status).toBe(1);
    expect(existsSync(join(folder, "run.boxcars"))).toBe(false);
  });

  test("import --dry-run saves nothing, and a second import overwrites nobody", () => {
    const { boxcars, json, entries } = withParty();
    expect(json(["import", "run", "-", "--dry-run"], "Kade Marrow 777777")[0].characters).toMatchObject([
      { name: "Kade Marrow 2" },
    ]);
    expect(boxcars(["import", "run", PARTY])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already in the campaign"),
    });
    expect(entries()).toBe(2);
  });

  test("plan gives a reference value, as JSON and in words", () => {
    const { boxcars, json } = withParty();
    boxcars(["import", "run", "-"], "Ayla 777777");
    const asked = ["plan", "run", "Ayla", "pilot", "--to", "1", "--episodes", "6"];
    expect(json([...asked, "--no-fate"])[0].chance).toBeCloseTo(0.416666667, 6);
    expect(boxcars(asked).stdout).toMatch(
      /Pilot 1 within 6 episodes is 84%\.\nSave up.*An episode takes 14 days/s,
    );
  });

  test("forecast leads with plain words, repeats for a seed, and sets a change beside today", () => {
    const { boxcars, json } = withParty();
    const asked = ["forecast", "run", "--runs", "200", "--seed", "7"];
    expect(boxcars([...asked, "--compare", "xp,lp"]).stdout).toMatch(
      /^Experience Points\. Each PC gains a level about every .*\nLearning Points\. Each PC gains/,
    );
    const [{ ruleSets }] = json([...asked, "--set", "skillCap=on"]);
    expect(ruleSets.map(({ proposed, party }) => [proposed, party[4].pastCap > 0.5])).toEqual([
      [false, true],
      [true, false],
    ]);
    expect(json(asked)[0].ruleSets[0].party).toEqual(ruleSets[0].party);
  });

  test.each([
    [["plan", "run", "Kade Marrow", "Pilot", "--to", "1", "--episodes", "9999"], "", 1, "from 0 to 520"],
    [["forecast", "run", "--runs", "99999999"], "", 1, "from 1 to 1,000,000"],
    [["show", "rum"], "", 1, 'Did you mean "run"?'],
    [["show", "run", "Kade Marow"], "", 1, 'Did you mean "Kade Marrow"?'],
    [["new", "run"], "", 1, "never overwrites"],
    [["import", "run", "nowhere.txt"], "", 1, "there is no such file"],
    [["import", "run", "-"], "Dear diary", 1, "looks for a UPP"],
    [["import", "run", "-"], Buffer.from("José 777777", "latin1"), 1, "is not UTF-8"],
    [["log", "run", "--last", "few"], "", 2, "whole number"],
    [["shwo"], "", 2, "Did you mean show?"],
  ])("%j fails with its cause and no stack trace", (args, input, status, cause) => {
    const run = withParty().boxcars(args, input);
    expect(run).toEqual({ status, stdout: "", stderr: expect.stringContaining(cause) });
    expect(run.stderr).not.toMatch(/^\s+at /m);
  });

  test("a file that is no campaign is left as it was", () => {
    const { boxcars, folder } = commandLine();
    writeFileSync(join(folder, "notes.txt"), "my notes");
    expect(boxcars(["apply", "notes.txt", EXAMPLE]).stderr).toContain("is not a Boxcars campaign");
    expect(readFileSync(join(folder, "notes.txt"), "utf8")).toBe("my notes");
  });
});

test("a bad value is called by its label, and its path follows", () => {
  const { boxcars, folder } = withParty();
  const file = join(folder, "bad.jsonl");
  writeFileSync(file, JSON.stringify({ type: "batch", commands: [grant(0)] }));
  expect(boxcars(["apply", "run", file]).stderr).toContain(
    'Command 1: XP must not be 0, but is 0. (at ["commands",0,"amount"])',
  );
});
