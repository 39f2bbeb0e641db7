// Runs the browser journeys. Arguments go to Playwright.
import { findBrowser } from "./browser.mjs";
import { run } from "./run.mjs";

process.env.BOXCARS_BROWSER = findBrowser() ?? "";
run(["npx playwright test", ...process.argv.slice(2)].join(" "));
