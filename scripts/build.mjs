import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import { run } from "./run.mjs";
import { buildStandalone } from "./standalone.mjs";

rmSync("dist", { recursive: true, force: true });
// Not through npx, which looks elsewhere during a global install.
run("node node_modules/typescript/bin/tsc");

// Later folders declare members into the campaign's interfaces. tsc drops the imports that would bring those
// declarations along, so they are put back here.
for (const folder of ["planning", "editions", "systems"])
  for (const file of readdirSync(`dist/${folder}`, { recursive: true }).sort())
    if (file.endsWith(".d.ts") && readFileSync(join("dist", folder, file), "utf8").includes("declare module"))
      appendFileSync(
        "dist/campaign/state/extensions.d.ts",
        `import "../../${folder}/${file.replaceAll(sep, "/").replace(".d.ts", ".js")}";\n`,
      );

run("node node_modules/vite/bin/vite.js build");
await buildStandalone();
run("node node_modules/vite/bin/vite.js build --config vite.command.config.ts");
chmodSync("dist/bin/boxcars.js", 0o755);
