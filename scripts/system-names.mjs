// Fails if a source file names what it must not know about, be it in code, a string or a comment:
// a rule system outside the systems and editions, or an edition or one of its skills in a folder below src/editions/.
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { runnerImport } from "vite";

// Foundry's actor files have a field of their own called "xp", which is no system's.
const EXEMPT =
  /^src\/(editions|formats\/foundry|(web\/)?systems)\/|^src\/(rules|engine\/upgrades)\.ts$|\.test\.tsx?$/;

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

const BELOW_EDITIONS = /^src\/(dice|campaign|engine|planning)\/(?!.*\.test\.ts$)/;
// Skills are matched with their capitals, since many are also everyday words.
const editionNames = RULEBOOK.editions.flatMap(({ name, skills }) => [name.split(" ")[0], ...skills.names]);
const EDITION_NAMED = new RegExp(
  `\\b(?:${editionNames.map((name) => name.replace(/[^\w ]/g, "\\$&")).join("|")})\\b`,
);

function complain(place, name, owner) {
  if (!name) return;
  console.error(`${place} names "${name}", which belongs in ${owner}.`);
  process.exitCode = 1;
}

const paths = readdirSync("src", { recursive: true }).map((path) => `src/${path.replaceAll(sep, "/")}`);
for (const path of paths.filter((some) => /\.(?:tsx?|css|html)$/.test(some)).sort())
  for (const [index, line] of readFileSync(path, "utf8").split("\n").entries()) {
    const place = `${path}:${index + 1}`;
    if (!EXEMPT.test(path)) complain(place, NAMED.exec(wordsOf(line))?.[0], "src/systems/");
    if (BELOW_EDITIONS.test(path)) complain(place, EDITION_NAMED.exec(line)?.[0], "src/editions/");
  }
