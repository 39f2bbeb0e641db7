// Runs the browser journeys. Arguments go to Playwright as they are, without passing through a shell.
import { spawnSync } from "node:child_process";
import { findBrowser } from "./browser.mjs";

process.env.BOXCARS_BROWSER = findBrowser() ?? "";
// No journey uses TLS, and extra certificates slow every start of the server.
process.env.NODE_EXTRA_CA_CERTS = "";
const playwright = ["node_modules/@playwright/test/cli.js", "test", ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, playwright, { stdio: "inherit" }).status ?? 1;
