import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { percent } from "../src/dice/chance.js";
import { writeSpread } from "../src/planning/forecast/readout.js";
import { commandLine } from "./support/cli.js";
import { PAGES } from "./support/manual.js";

const read = (page) => readFileSync(page, "utf8");

test("every link between pages leads to a file", () => {
  const targets = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^):#]+)[)#]/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(targets.length).toBeGreaterThan(PAGES.length);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("the comparison of systems is what its commands give", () => {
  const { json } = commandLine();
  const commands = [...read("docs/comparison.md").matchAll(/^npx boxcars (.*)/gm)].map(([, line]) =>
    line.split(" ").map((word) => (word.startsWith("examples/") ? resolve(word) : word)),
  );
  const [[{ ruleSets }], [{ proposals }]] = commands.map((args) => json(args)).slice(-2);
  const rows = ruleSets.map(({ name, growth, superheroesFrom, party }) => {
    const spreads = [party[4].skillLevels, party[8].skillLevels, party[8].highestSkill].map(writeSpread);
    const heroes = superheroesFrom === null ? "none" : `from year ${superheroesFrom}`;
    return `| ${[name, growth, ...spreads, percent(party[8].idleYears), heroes].join(" | ")} |`;
  });
  expect(read("docs/comparison.md")).toContain(`--- |\n${rows.join("\n")}\n\n`);
  const [{ settings, levels, attributes }] = proposals;
  const factors = ["xp.skillCostFactor", "xp.attributeCostFactor"].map((key) => `×${settings[key]}`);
  expect(read("docs/comparison.md")).toContain(
    ["| Steady | 17", settings["xp.newSkillCost"], ...factors, levels, attributes].join(" | "),
  );
});
