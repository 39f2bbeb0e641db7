// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.mjs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.log("Installing what Boxcars needs…");
  run("npm ci --include=dev --ignore-scripts --loglevel=error");
}

const sources = ["package.json", ...readdirSync("src", { recursive: true }).map((file) => join("src", file))];
if (sources.some((source) => changedAt(source) > changedAt("dist/cli/main.js"))) {
  console.log("Building Boxcars…");
  run("node scripts/build.mjs");
}
