import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("on another Node the start says what it needs, and does nothing else", () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"22.11.0"})';
  const start = ["--import", pretend, "scripts/start.mjs", "--help"];
  expect(spawnSync(process.execPath, start, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("20.19 or a later 20, or 22.12 or anything later. This is 22.11.0."),
  });
});
