// Fails if a source file outside src/systems/ names a rule system, be it in code, a string or a comment.
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { runnerImport } from "vite";

const EXEMPT = /^src\/(web\/)?systems\/|^src\/(rules|engine\/upgrades)\.ts$|\.test\.tsx?$/;

/** "keepsXp", "XP_COST" and "learning-points" fall into their words. */
const wordsOf = (text) =>
  text
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z])(?=\d)/g, " ")
    .replace(/[ _-]+/g, " ")
    .toLowerCase();

const { RULEBOOK } = (await runnerImport("./src/rules.ts")).module;
// An id that is also an everyday word counts only as a string or a property.
const EVERYDAY = ["own"];
const names = RULEBOOK.systems
  .flatMap(({ id, name }) => (EVERYDAY.includes(id) ? [name] : [id, name]))
  .map(wordsOf);
const NAMED = new RegExp(
  `\\b(?:${names.join("|")})s?\\b|(?<=["'\`]|\\w\\??\\.)(?:${EVERYDAY.join("|")})(?![\\w ])`,
);

const paths = readdirSync("src", { recursive: true }).map((path) => `src/${path.replaceAll(sep, "/")}`);
for (const path of paths.filter((some) => /\.(?:tsx?|css|html)$/.test(some) && !EXEMPT.test(some)).sort())
  for (const [index, line] of readFileSync(path, "utf8").split("\n").entries()) {
    const [name] = NAMED.exec(wordsOf(line)) ?? [];
    if (!name) continue;
    console.error(`${path}:${index + 1} names a system ("${name}"), which only src/systems/ may do.`);
    process.exitCode = 1;
  }
