import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { MAIN } from "./support/cli.js";
import { scratchFolder } from "./support/scratch.js";

test.each([
  ["restore", (campaign) => ["-", campaign], /neither a Boxcars campaign/],
  ["apply", (campaign) => [campaign, "-"], /is not UTF-8 text/],
])("%s refuses noise from its opening, without waiting for the rest", async (command, args, refusal) => {
  const child = spawn(process.execPath, [MAIN, command, ...args(join(scratchFolder(), "run.boxcars"))]);
  onTestFinished(() => void child.kill());
  child.stdin.on("error", () => {}).write(randomBytes(256 * 1024));
  const [complaint, [status]] = await Promise.all([
    text(child.stderr),
    once(child, "exit", { signal: AbortSignal.timeout(10_000) }),
  ]);
  expect([status, complaint]).toEqual([1, expect.stringMatching(refusal)]);
});
