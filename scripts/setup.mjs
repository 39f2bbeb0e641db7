// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.mjs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isStale = changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");
if (isStale || !existsSync("node_modules/typescript")) {
  console.log("Installing what Boxcars needs…");
  // The first two flags undo what "npm install --global" of a git URL hands down.
  run("npm ci --global=false --prefix . --include=dev --ignore-scripts --loglevel=error");
}

const sources = ["package.json", ...readdirSync("src", { recursive: true }).map((file) => join("src", file))];
if (sources.some((source) => changedAt(source) > changedAt("dist/bin/boxcars.js"))) {
  console.log("Building Boxcars…");
  run("node scripts/build.mjs");
}
