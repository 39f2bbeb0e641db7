import { createRequire } from "node:module";
import type Database from "libsql";

const ON_WINDOWS =
  process.arch === "arm64"
    ? "It has no build for Windows on ARM: install the x64 version of Node.js, which Windows 11 can run."
    : "It needs Microsoft's Visual C++ runtime: install it from https://aka.ms/vs/17/release/vc_redist.x64.exe.";

/** If loading fails, the system's own message only names a missing file, so this adds what to do about it. */
export function loadLibsql(): typeof Database {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (cause) {
    const advice =
      process.platform === "win32"
        ? ON_WINDOWS
        : "Delete the folder node_modules and install Boxcars again, on this computer.";
    throw new Error(`Boxcars cannot load libsql, with which it saves campaigns. ${advice}`, { cause });
  }
}
