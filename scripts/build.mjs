import { chmodSync, rmSync } from "node:fs";
import { run } from "./run.mjs";

rmSync("dist", { recursive: true, force: true });
run("npx tsc");
run("npx vite build");
chmodSync("dist/cli/main.js", 0o755);
