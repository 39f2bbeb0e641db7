import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UNPRINTABLE } from "./support/awkward-text.js";
import { commandLine } from "./support/cli.js";

function holding(name) {
  const shell = commandLine();
  copyFileSync(`test/stored/${name}.boxcars`, join(shell.folder, "old.boxcars"));
  return shell;
}

test("a stored rule with a line break verifies and restores", () => {
  const { boxcars } = holding("rule-with-line-break");
  expect(boxcars(["verify", "old"]).stdout).toContain("formula is sound: 1 entry");
  expect(boxcars(["restore", "old.boxcars", "again"]).stdout).toContain("formula is restored");
});

test.each(["log old", "show old", "show old chr-2", "odds old chr-2", "show old Ayl", "log old --\u001b[2J"])(
  "no control character reaches the terminal from: boxcars %j",
  (line) => {
    const { stdout, stderr } = holding("control-characters").boxcars(line.split(" "));
    expect(stdout + stderr).toMatch(/Ayla|Tea|unknown option/);
    expect(stdout + stderr).not.toMatch(UNPRINTABLE);
  },
);

test.each(["show old --json", "export old --format campaign"])(
  "JSON escapes them, and loses nothing: boxcars %s",
  (line) => {
    const { stdout } = holding("control-characters").boxcars(line.split(" "));
    expect(stdout).not.toMatch(UNPRINTABLE);
    expect(stdout).toContain(String.raw`\u001b[31mPi\u009b2J\u0000lot`);
  },
);
