import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./run.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The path of a Chromium, which is installed first if there is none. Nothing means Playwright's own. */
export function findBrowser() {
  const found = process.env.BOXCARS_BROWSER || onPath(NAMES);
  if (found) return found;
  console.log("Installing Chromium for the browser tests…");
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) {
    run("npx playwright install chromium");
    return undefined;
  }
  run(
    "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium",
  );
  return onPath(NAMES);
}
