import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { visit } from "../device.js";
import { test as base, expect } from "../table.js";

const RELEASED = "test/formats/1/campaign.boxcars";

const boxcars = (args, input) =>
  execFileSync(process.execPath, ["dist/bin/boxcars.js", ...args], { input, encoding: "utf8" });
const playOn = (path, days) => boxcars(["apply", path, "-"], `{"type":"calendar.advance","days":${days}}`);
const dateIn = (path) => JSON.parse(boxcars(["show", path, "--json"])).date;

/** The picker gives a real handle, to a file that the test can reach. Like Chromium's, it empties the file. */
function withPicker() {
  window.own = async (create) =>
    (await navigator.storage.getDirectory()).getFileHandle("margin.boxcars", { create });
  window.showSaveFilePicker = async () => {
    await (await (await window.own(true)).createWritable()).close();
    return window.own();
  };
}

const test = base.extend({
  /** How many bytes the browser has room for, if not plenty. */
  quotaSize: [undefined, { option: true }],
  /** The sample, in the one file at an address, since a page from file:// gets no handles without a dialog. */
  referee: async ({ browser, table, quotaSize }, use) => {
    const server = createServer((_request, response) => response.end(readFileSync("dist/boxcars.html")));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage();
    await page.addInitScript(withPicker);
    const origin = `http://127.0.0.1:${server.address().port}`;
    // Chromium reports 10 GiB free, however little there is.
    await page.addInitScript(() => {
      navigator.storage.estimate = async () => ({ quota: 10 * 1024 ** 3, usage: 0 });
    });
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    const referee = await visit(page, origin, table.faults);
    await referee.tap("Try the sample campaign");
    await referee.sees("164-1105");
    await use(referee);
    await page.close();
    server.close();
  },
});

async function saved(referee, table, name) {
  const path = join(table.folder, name);
  await (await referee.downloads("Save to a file")).saveAs(path);
  return path;
}

test("play that another Boxcars added to the linked file is caught up with, not overwritten", async ({
  referee,
  table,
}) => {
  const { page } = referee;
  await referee.tap("Save to a file");
  await referee.sees("Saving by itself to margin.boxcars");
  const path = join(table.folder, "margin.boxcars");
  const bytes = await page.evaluate(async () => [
    ...new Uint8Array(await (await (await window.own()).getFile()).arrayBuffer()),
  ]);
  writeFileSync(path, Buffer.from(bytes));
  playOn(path, 2);
  await page.evaluate(
    async (played) =>
      new Blob([new Uint8Array(played)]).stream().pipeTo(await (await window.own()).createWritable()),
    [...readFileSync(path)],
  );
  await referee.tap("Files");
  await referee.tap("Save to a file");
  await referee.tap("Catch up");
  await referee.sees("166-1105");
  await referee.sees("Saving by itself to margin.boxcars");
});

test("a linked file that was deleted holds nothing, and Save to a file is offered", async ({ referee }) => {
  await referee.tap("+1 day");
  await referee.sees("165-1105");
  await referee.tap("Save to a file");
  await referee.sees("Saving by itself to margin.boxcars");
  await referee.page.evaluate(async () => (await window.own()).remove());
  await referee.page.reload();
  await referee.sees("53 changes are only in this browser");
  await referee.tap("Save to a file");
  await referee.sees("Saving by itself to margin.boxcars");
});

test("a file that the browser will not write is downloaded instead", async ({ referee, table }) => {
  await referee.page.evaluate(() => {
    FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new DOMException("", "AbortError"));
    window.showSaveFilePicker = () => window.own(true);
  });
  expect(dateIn(await saved(referee, table, "instead.boxcars"))).toBe("164-1105");
  await referee.sees("margin.boxcars could not be written");
});

async function fillStorage() {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("ballast", { autoIncrement: true });
  await new Promise((opened) => opening.addEventListener("success", opened));
  const fits = (size) =>
    new Promise((done) => {
      const transaction = opening.result.transaction("ballast", "readwrite");
      transaction.objectStore("ballast").add(crypto.getRandomValues(new Uint8Array(size)));
      Object.assign(transaction, { oncomplete: () => done(true), onabort: () => done(false) });
    });
  for (const size of [60_000, 5_000, 100]) while (await fits(size));
}

test.describe(() => {
  test.use({ quotaSize: 600_000 });

  test("a full browser says so beforehand, and Delete downloads the campaign", async ({ referee, table }) => {
    await referee.sees("nearly out of room");
    await referee.page.evaluate(fillStorage);
    await referee.tap(/all campaigns/);
    await referee.tap(/^Delete/);
    const path = join(table.folder, "deleted.boxcars");
    await (await referee.downloads(/^Delete/)).saveAs(path);
    await referee.sees("There are none yet");
    expect(dateIn(path)).toBe("164-1105");
  });
});

test("a Catch up that was left open does not count later play as saved", async ({ table }) => {
  await table.sample();
  const first = await table.laptop({ path: "/c/the-far-margin" });
  const path = await saved(first, table, "later.boxcars");
  playOn(path, 2);
  await first.tap(/all campaigns/);
  const second = await table.laptop();
  for (const tab of [second, first]) {
    await tab.opens(path);
    await tab.sees("with 1 entry more");
  }
  await first.tap("Catch up");
  await first.tap("+1 day");
  await first.sees("167-1105");
  await second.tap("Catch up");
  await second.sees("1 change is only in this browser");
});

test("Catch up says which of two namesakes it means, and that the other was played apart", async ({
  table,
}) => {
  await table.sample();
  const referee = await table.laptop({ path: "/c/the-far-margin" });
  const path = await saved(referee, table, "margin.boxcars");
  await referee.tap("+1 day");
  await referee.tap(/all campaigns/);
  await referee.opens(path);
  await referee.tap("Keep both");
  await referee.tap(/all campaigns/);
  playOn(path, 2);
  await referee.opens(path);
  await referee.sees("goes on from “The Far Margin” (the-far-margin-2, at 164-1105)");
  await referee.sees("and “The Far Margin” (the-far-margin, at 165-1105) have been played apart");
});

test("an iOS home screen saves through the share sheet, and Cancel there saves nothing", async ({
  table,
}) => {
  await table.sample();
  await table.play({ type: "calendar.advance", days: 1 });
  function onHomeScreen() {
    window.shared = [];
    Object.defineProperties(navigator, { standalone: { value: true }, maxTouchPoints: { value: 5 } });
    navigator.share = async ({ files: [file] }) => {
      if (window.shared.push(file.name) === 1) throw new DOMException("", "AbortError");
    };
  }
  const referee = await table.laptop({ path: "/c/the-far-margin", initScript: onHomeScreen });
  await referee.tap("Save to a file");
  await expect.poll(() => referee.page.evaluate(() => window.shared)).toEqual(["the-far-margin.boxcars"]);
  await referee.sees("53 changes are only in this browser");
  await referee.tap("Save to a file");
  await referee.sees("No changes since the-far-margin.boxcars was saved");
});

test("closing asks first while play is in no file and the browser has not promised to keep it", async ({
  table,
}) => {
  await table.sample();
  const referee = await table.laptop({ path: "/c/the-far-margin" });
  const asks = () =>
    referee.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await referee.tap("+1 day");
  await expect.poll(asks).toBe(true);
  await saved(referee, table, "margin.boxcars");
  await expect.poll(asks).toBe(false);
});

test("Open a file says that it is busy", async ({ table }) => {
  function readSlowly() {
    const { arrayBuffer } = Blob.prototype;
    const gate = new Promise((open) => Object.assign(window, { finishReading: open }));
    Blob.prototype.arrayBuffer = function () {
      return gate.then(() => arrayBuffer.call(this));
    };
  }
  const referee = await table.laptop({ initScript: readSlowly });
  await referee.opens(RELEASED);
  await expect(referee.page.getByRole("button", { name: "Opening…" })).toBeDisabled();
  await referee.page.evaluate(() => window.finishReading());
  await referee.sees("The party");
});
