import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { scratchFolder } from "./scratch.js";

export const MAIN = resolve("dist/bin/boxcars.js");

export const jsonLines = (commands) => commands.map((command) => `${JSON.stringify(command)}\n`).join("");

/** The built command, in a folder of its own that is also its data folder. */
export function commandLine() {
  const folder = scratchFolder();
  function boxcars(args, input) {
    const env = { ...process.env, BOXCARS_DATA: folder };
    const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
      cwd: folder,
      env,
      input,
      encoding: "utf8",
    });
    return { status, stdout, stderr };
  }
  const json = (args, input) =>
    boxcars([...args, "--json"], input)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { folder, boxcars, json };
}
