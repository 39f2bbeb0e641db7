// Runs the tests that are long by nature: the large samples, the kill runs and the install check.
import { run } from "./run.mjs";

process.env.BOXCARS_LONG = "1";
run("npx vitest related --run test/support/sample-size.ts");
run("node scripts/journeys.mjs --grep=@long");
run("node scripts/install-check.mjs");
