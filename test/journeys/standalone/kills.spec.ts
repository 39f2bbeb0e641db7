import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { seededDice } from "../../../src/dice/dice.js";
import { device } from "../device.js";
import { ONE_FILE } from "../from-file.js";
import { expect, test } from "../table.js";

const KILLS = 50;

/** A browser on a profile that outlasts it, in a process group of its own. */
async function launch(profile, { executablePath = chromium.executablePath(), args }) {
  const flags = [
    "--headless",
    "--no-first-run",
    "--disable-gpu",
    "--disable-background-networking",
    "--remote-debugging-port=0",
    // Playwright starts every other journey's browser so. The sandbox is not to be had as root, or on GitHub's Ubuntu.
    "--no-sandbox",
  ];
  const child = spawn(executablePath, [...flags, ...args, `--user-data-dir=${profile}`, "about:blank"], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const address = await new Promise((found, failed) => {
    child.stderr.on("data", (text) => /ws:\S+/.test(text) && found(/ws:\S+/.exec(text)[0]));
    exited.then(() => failed(new Error("The browser did not start.")));
  });
  const [page] = (await chromium.connectOverCDP(address)).contexts()[0].pages();
  async function kill() {
    process.kill(-child.pid, "SIGKILL");
    await exited;
  }
  return { page, kill };
}

/** Keeps the table writing without a pause, and reports each date as it is shown. */
function tapAndReport() {
  const date = document.querySelector(".masthead .campaign span");
  const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "+1 day");
  new MutationObserver(() => {
    console.log(date.textContent);
    button.click();
  }).observe(date, { characterData: true, subtree: true });
  for (let ahead = 0; ahead < 3; ahead++) button.click();
}

const dayOf = (date) => Number(date.slice(4)) * 365 + Number(date.slice(0, 3));

test(`a browser killed ${KILLS} times while it writes loses nothing that it has shown`, {
  tag: "@long",
}, async ({ table, launchOptions }) => {
  // biome-ignore lint/suspicious/noSkippedTests: only on Windows, and with its reason
  test.skip(process.platform === "win32", "Windows has no process groups to kill at one stroke");
  test.slow();
  const die = seededDice(1);
  let shown = "001-1105";
  for (let killed = 0; killed <= KILLS; killed++) {
    const { page, kill } = await launch(join(table.folder, "profile"), launchOptions);
    try {
      // Or an intent left from the last time could make up for a lost entry.
      await page.addInitScript(() => localStorage.clear());
      await page.goto(`${ONE_FILE}#${killed === 0 ? "/new" : "/c/rift"}`);
      if (killed === 0) {
        await device(page).type("Name", "Rift");
        await device(page).tap("Create, and add the party");
        await device(page).tap("Table");
      }
      await page.getByRole("button", { name: "+1 day" }).waitFor();
      const found = await page.locator(".masthead .campaign span").textContent();
      expect(dayOf(found), `after kill ${killed}`).toBeGreaterThanOrEqual(dayOf(shown));
      const enough = dayOf(found) + die();
      const reached = new Promise((resolve) =>
        page.on("console", (message) => {
          if (!/^\d{3}-\d{4}$/.test(message.text())) return;
          shown = message.text();
          if (dayOf(shown) >= enough) setTimeout(resolve, 3 * die());
        }),
      );
      await page.evaluate(tapAndReport);
      await reached;
    } finally {
      await kill();
    }
  }
  expect(dayOf(shown) - dayOf("001-1105")).toBeGreaterThan(KILLS);
});
