import { copyFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import jsonPatch from "fast-json-patch";
import { describe, expect, test, vi } from "vitest";
import { AT, givenTable } from "../../../test/support/table.js";
import { openCampaignFile } from "../../node.js";

const DAY = { type: "calendar.advance", days: 1 };
const soon = (check) => vi.waitFor(check, { timeout: 10_000 });

describe("the live stream", () => {
  test("resumes without a gap", async () => {
    const { play, watch } = await givenTable();
    await play(DAY, DAY, DAY);
    const stream = await watch("Ann", { "Last-Event-ID": "6" });
    await play(DAY);
    await soon(() => expect(stream.all("entry").map(({ entry }) => entry)).toEqual([7, 8, 9]));
  });

  test("can send only what has changed", async () => {
    const { play, watch, view } = await givenTable();
    const stream = await watch("referee", {}, "?patches=true");
    await play({ type: "throw", character: "Ayla", skill: "Pilot", dice: [6, 6] });
    await soon(() => expect(stream.all("patch")).toHaveLength(1));
    const [[first], [patch]] = [stream.all("table"), stream.all("patch")];
    expect(jsonPatch.applyPatch(first, patch).newDocument).toEqual(await view("referee"));
    expect(JSON.stringify(patch)).not.toContain("Brandt");
  });

  test("carries what another program wrote to the file", async () => {
    const { folder, watch } = await givenTable();
    const stream = await watch("Ann");
    openCampaignFile(join(folder, "test.boxcars")).apply(DAY);
    await soon(() => expect(stream.all("table").at(-1).snapshot.date).toBe("002-1105"));
  });

  test("ends when its key is revoked, and others go on", async () => {
    const { as, play, watch } = await givenTable();
    const [ann, ben] = [await watch("Ann"), await watch("Ben")];
    await as("referee")("DELETE", `${AT}/links?player=Ann`);
    await ann.ended;
    await play(DAY);
    await soon(() => expect(ben.all("entry")).toHaveLength(1));
    expect(ann.all("entry")).toEqual([]);
  });

  test("warns the referee when the file is replaced by an older copy", async () => {
    const { folder, play, watch } = await givenTable();
    const path = join(folder, "test.boxcars");
    copyFileSync(path, `${path}.old`);
    await play(DAY, DAY);
    const stream = await watch("referee");
    renameSync(`${path}.old`, path);
    await soon(() =>
      expect(stream.all("table").at(-1)).toMatchObject({
        snapshot: { entries: 5 },
        warning: expect.stringContaining("lacks 2 recent entries"),
      }),
    );
  });

  test("says when the file is damaged, and other campaigns are still served", async () => {
    const { folder, as, watch } = await givenTable();
    await as("referee")("POST", "/samples");
    const stream = await watch("Ann");
    writeFileSync(join(folder, "test.boxcars"), "oops");
    await soon(() =>
      expect(stream.all("trouble")).toEqual([
        { message: expect.stringMatching(/^The campaign's file is not a Boxcars campaign/) },
      ]),
    );
    expect((await as("referee")("GET", "/campaigns")).body).toMatchObject([
      { name: "The Far Margin" },
      { id: "test", problem: expect.any(String) },
    ]);
  });
});
