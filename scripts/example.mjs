// Plays the example campaign in a scratch folder, and shows how it stands.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "boxcars-example-"));

function boxcars(...args) {
  console.log(`\n$ boxcars ${args.join(" ")}\n`);
  const env = { ...process.env, BOXCARS_DATA: folder };
  execFileSync(process.execPath, ["dist/bin/boxcars.js", ...args], { env, stdio: "inherit" });
}

try {
  boxcars("apply", "example", "examples/far-margin.jsonl");
  boxcars("show", "example");
  boxcars("odds", "example", "Ilsa Varen");
} finally {
  rmSync(folder, { recursive: true });
}
