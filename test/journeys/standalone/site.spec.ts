import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { device, visit } from "../device.js";
import { test as base, expect } from "../table.js";

const test = base.extend({
  /** The built site on a static host, under a path. */
  site: async ({ table }, use) => {
    const folder = join(table.folder, "games/boxcars");
    cpSync("dist/site", folder, { recursive: true });
    const server = serve({
      fetch: new Hono().use(serveStatic({ root: table.folder })).fetch,
      hostname: "127.0.0.1",
      port: 0,
    });
    await once(server, "listening");
    const address = `http://127.0.0.1:${server.address().port}/games/boxcars/`;
    const stop = () => server.close().closeAllConnections();
    await use({
      folder,
      address,
      stop,
      open: async () => visit(await table.context.newPage(), address, table.faults),
    });
    stop();
  },
});

const isOffline = ({ page }) => page.evaluate(async () => void (await navigator.serviceWorker.ready));

test("the site plays and plans under a path with its server stopped, and offers the one file", async ({
  site,
}) => {
  const first = await site.open();
  const download = await first.downloads("Download Boxcars as one file");
  expect(readFileSync(await download.path()).equals(readFileSync("dist/boxcars.html"))).toBe(true);
  await isOffline(first);
  const { manifest, errors } = await (await first.page.context().newCDPSession(first.page)).send(
    "Page.getAppManifest",
  );
  expect([manifest.startUrl, errors]).toEqual([site.address, []]);
  await first.page.close();
  site.stop();

  const referee = await site.open();
  await referee.tap("Try the sample campaign");
  await referee.tap(/^Ilsa Varen/);
  await referee.tap(/^Pilot/);
  await referee.tap("Plan ahead");
  await referee.page.reload();
  await referee.sees("best chance of reaching Pilot 3");
});

test("a new version is offered on the list of campaigns, and interrupts no game", async ({ site }) => {
  await isOffline(await site.open());
  const playing = await site.open();
  await playing.tap("Try the sample campaign");
  await playing.tap("Further…");
  appendFileSync(join(site.folder, "index.html"), "<p>The next version</p>");
  appendFileSync(join(site.folder, "service-worker.js"), "// changed");

  const other = await site.open();
  await other.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await other.sees("A new version of Boxcars is ready");
  await other.lacks("The next version");
  await other.tap("Use it now");
  await other.sees("The next version");

  await playing.lacks("new version");
  await playing.tap("Confirm");
  await playing.sees("178-1105");
});

test("a take-home link holds the whole page, and one that was cut short says so", async ({
  site,
  browser,
}) => {
  const referee = await site.open();
  await referee.tap("Try the sample campaign");
  await referee.tap(/^Kade Marrow/);
  await referee.tap("As a link…");
  await expect(referee.page.getByAltText("The link's QR code")).toBeVisible();
  const link = await referee.page.getByLabel("Link", { exact: true }).inputValue();

  const player = device(await browser.newPage());
  await player.page.goto(link);
  await player.sees("Raise Rifle to 3");
  await player.page.goto(link.slice(0, -50));
  await player.sees("This link is not whole");
  await player.page.close();
});

test("a campaign saves itself to its file, and never over what another program wrote there", async ({
  site,
}) => {
  const referee = await site.open();
  // A real handle, to a file that the test can reach.
  await referee.page.evaluate(async () => {
    window.own = await (await navigator.storage.getDirectory()).getFileHandle("margin.boxcars", {
      create: true,
    });
    window.showSaveFilePicker = async () => window.own;
  });
  const content = () =>
    referee.page.evaluate(async () => (await window.own.getFile()).text()).catch(() => "");
  await referee.tap("Try the sample campaign");
  await referee.tap("Save to a file");
  await referee.sees("Saving by itself to margin.boxcars");
  await referee.tap("+1 day");
  await expect.poll(content).toContain("165-1105");
  await referee.sees("Saving by itself to margin.boxcars");

  await referee.page.evaluate(async () =>
    new Blob(["played elsewhere"]).stream().pipeTo(await window.own.createWritable()),
  );
  await referee.tap("+1 day");
  await referee.sees("was changed by something else");
  await referee.sees("47 changes are only in this browser");
  expect(await content()).toBe("played elsewhere");
});

test("a backup that is restored after a deletion leaves the campaign's file alone", async ({ site }) => {
  const referee = await site.open();
  await referee.page.evaluate(async () => {
    window.own = await (await navigator.storage.getDirectory()).getFileHandle("own", { create: true });
    window.showSaveFilePicker = async () => window.own;
  });
  for (const name of [
    "Try the sample campaign",
    "Files",
    "Back up now",
    "Table",
    "+1 week",
    "Save to a file",
  ])
    await referee.tap(name);
  await referee.sees("Saving by itself");
  for (const name of [/all campaigns/, /^Delete/, /^Delete/, "Backups"]) await referee.tap(name);
  await referee.page
    .getByRole("listitem")
    .filter({ hasText: "45 entries" })
    .getByRole("button")
    .first()
    .click();
  await referee.tap("Open the copy");
  await referee.sees("own has later play");
  // Longer than saving by itself waits.
  await referee.page.waitForTimeout(1_000);
  expect(await referee.page.evaluate(async () => (await window.own.getFile()).text())).toContain("171-1105");
});
