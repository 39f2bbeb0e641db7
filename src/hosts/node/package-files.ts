import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package finds itself by name, because this file lies at different depths in the source and in the bundle.
const ROOT = dirname(createRequire(import.meta.url).resolve("boxcars/package.json"));

/** Returns the absolute path of a file that ships with Boxcars. */
export function locatePackageFile(path: string): string {
  return join(ROOT, path);
}
