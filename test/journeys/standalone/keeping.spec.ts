import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { device } from "../device.js";
import { expect, startCampaign, test } from "../table.js";

const TABLE = "/c/the-far-margin";
const RELEASED = "test/formats/1/campaign.boxcars";

const boxcars = (args, input) =>
  execFileSync(process.execPath, ["dist/bin/boxcars.js", ...args], { input, encoding: "utf8" });
const fileOf = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

async function saved(referee, table, name = "saved.boxcars") {
  const path = join(table.folder, name);
  await (await referee.downloads("Save to a file")).saveAs(path);
  return path;
}

test("the one file is at most 2.5 MB", () => {
  expect(statSync("dist/boxcars.html").size).toBeLessThanOrEqual(2_500_000);
});

test("the served pages' first load is at most 200 kB of gzipped script", () => {
  const scripts = readFileSync("dist/web/index.html", "utf8").match(/assets\/[^"]+\.js/g);
  const sizes = scripts.map((path) => gzipSync(readFileSync(join("dist/web", path))).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(200_000);
});

test("an evening goes to a file, on to the command line, and comes back to catch up", async ({ table }) => {
  const referee = await table.laptop();
  await startCampaign(referee);
  await referee.tap("+1 week");
  await referee.sees("3 changes are only in this browser");
  await referee.page.reload();
  await referee.sees("008-1105");
  const path = await saved(referee, table);
  await referee.sees("Look for spinward-run.boxcars in your downloads");

  boxcars(["apply", path, "-"], '{"type":"calendar.advance","days":2}');
  await referee.page.goBack();
  await referee.tap(/all campaigns/);
  await referee.opens(path);
  await referee.sees("with 1 entry more");
  await referee.tap("Catch up");
  await referee.sees("010-1105");
  await referee.sees("No changes since saved.boxcars was saved");

  await test.step("once both have gone on, the file is kept beside it", async () => {
    await referee.tap("+1 day");
    await referee.sees("1 change is only in this browser");
    boxcars(["apply", path, "-"], '{"type":"calendar.advance","days":20}');
    await referee.tap(/all campaigns/);
    await referee.sees("Not yet wholly in a file");
    await referee.opens(path);
    await referee.sees("played apart");
    await referee.tap("Keep both");
    await referee.sees("030-1105");
    expect((await table.call("GET", "/campaigns")).body.map(({ date }) => date)).toEqual([
      "030-1105",
      "011-1105",
    ]);
  });
});

test("a campaign of the first release is opened, played on, saved and verified", async ({ table }) => {
  const { entries, name } = JSON.parse(readFileSync("test/formats/1/snapshot.json", "utf8"));
  const referee = await table.laptop();
  await referee.opens(RELEASED);
  await referee.tap("Rules");
  await referee.tap("Name and date");
  await referee.type("Name", `${name} again`);
  await referee.tap("Confirm");
  await referee.settles();
  const path = await saved(referee, table);
  expect(JSON.parse(boxcars(["verify", path, "--json"]))).toMatchObject({
    ok: true,
    name: `${name} again`,
    entries: entries + 1,
  });
});

test("a damaged, a foreign and a too-new file each get a clear message, and nothing changes", async ({
  table,
}) => {
  await table.sample();
  const before = await table.call("GET", "/campaigns");
  const changed = (change) => {
    const bytes = readFileSync(RELEASED);
    change(bytes);
    return bytes;
  };
  const referee = await table.laptop();
  for (const [name, bytes, message] of [
    ["letter", changed((bytes) => bytes.write("X", bytes.lastIndexOf('"lines"') + 1)), "is damaged"],
    ["short", readFileSync(RELEASED).subarray(0, 9_000), "is damaged"],
    ["other", changed((bytes) => bytes.writeUInt32BE(7, 68)), "is not a Boxcars campaign"],
    ["newer", changed((bytes) => bytes.writeUInt32BE(99, 60)), "was saved by a newer release"],
    ["picture", readFileSync("docs/table.png"), "is neither a Boxcars campaign"],
    ["empty", Buffer.alloc(0), "is neither a Boxcars campaign"],
  ]) {
    await referee.opens(fileOf(`${name}.boxcars`, bytes));
    await expect(referee.page.getByRole("alert")).toContainText(`${name}.boxcars ${message}`);
  }
  expect(await table.call("GET", "/campaigns")).toEqual(before);
});

test("two tabs stay in step, and only one of them spends the last XP", async ({ table }) => {
  await table.sample();
  const tabs = [await table.laptop({ path: TABLE }), await table.laptop({ path: TABLE })];
  for (const [place, tab] of tabs.entries()) {
    await tab.tap(/^Kade Marrow/);
    await tab.tap(
      ["Raise Cutlass to 2", "Raise Gunnery to 2"].map((title) => new RegExp(`^${title}`))[place],
    );
    await tab.dice(5);
  }
  // Both at one moment, before either can hear of the other.
  const at = Date.now() + 500;
  const throwAt = (time) => {
    while (Date.now() < time);
    document.querySelector('.faces [aria-label="5"]').click();
  };
  await Promise.all(tabs.map(({ page }) => page.evaluate(throwAt, at)));
  for (const { page } of tabs)
    await expect(page.getByRole("dialog")).toContainText(/raises \w+ to 2|needs 2 XP to try \w+, and has 1/);
  expect(await table.entries("xp.improve")).toHaveLength(1);
  for (const { page } of tabs) await expect(page.locator(".character-header")).toContainText("1 XP");
});

test("where storage is blocked the page says so first, and a campaign lives in its file", async ({
  table,
}) => {
  function block() {
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
  }
  const referee = await table.laptop({ initScript: block });
  await referee.sees("does not let Boxcars keep anything");
  await referee.tap("Try the sample campaign");
  await referee.tap("+1 day");
  await referee.sees("This browser keeps nothing");

  // Another campaign, which is wholly in a file, does not take the warning away.
  await referee.tap(/all campaigns/);
  await referee.opens(RELEASED);
  await referee.sees("No changes since");
  const asked = referee.page.waitForEvent("dialog");
  await referee.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await referee.tap(/all campaigns/);
  await referee.tap(/^The Far Margin/);
  const path = await saved(referee, table);
  const nextWeek = await table.laptop({ initScript: block });
  await nextWeek.opens(path);
  await nextWeek.sees("165-1105");
});

test("where storage is full a change is refused in plain words, and all before it can be saved", async ({
  table,
}) => {
  await table.sample();
  const referee = await table.laptop({ path: TABLE });
  await referee.sees("164-1105");
  // The browser ends the transaction at its commit, after every request has succeeded.
  await referee.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      request.addEventListener("success", () => {
        Object.defineProperty(this.transaction, "error", {
          value: new DOMException("", "QuotaExceededError"),
        });
        this.transaction.abort();
      });
      return request;
    };
  });
  await referee.tap("+1 week");
  await referee.sees("the browser has no room left");
  expect(JSON.parse(boxcars(["show", await saved(referee, table), "--json"])).date).toBe("164-1105");
  await referee.page.evaluate(() => window.makeRoom());
  await referee.tap("+1 day");
  await referee.sees("165-1105");
});

test("Safari is warned of beforehand", async ({ table }) => {
  await table.sample();
  function pretend() {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  }
  const referee = await table.laptop({ initScript: pretend });
  await referee.sees("a fortnight between games is too long");
});

test("a take-home page reads with scripts off", async ({ table, browser }) => {
  await table.sample();
  const referee = await table.laptop({ path: `${TABLE}/characters/chr-2` });
  const path = join(table.folder, "ilsa.html");
  await referee.tap("Character menu");
  await (await referee.downloads("Take-home page")).saveAs(path);
  const player = device(await browser.newPage({ javaScriptEnabled: false }));
  await player.page.setContent(readFileSync(path, "utf8"));
  for (const text of ["Ilsa Varen", "Raise Pilot to 3", "Recent gains"]) await player.sees(text);
  await player.page.close();
});
