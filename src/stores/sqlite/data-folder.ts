import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import envPaths from "env-paths";
import { EXTENSION } from "../file-format.js";
import { explainErrors } from "./errors.js";

/** Returns the folder in which campaigns live unless a path says otherwise. */
export function dataFolder(): string {
  return process.env.BOXCARS_DATA || envPaths("boxcars", { suffix: "" }).data;
}

/** Lists the names of the campaign files in a folder, without their extension. */
export function listCampaignFiles(folder: string): string[] {
  const files = existsSync(folder) ? explainErrors(folder, () => readdirSync(folder)) : [];
  return files
    .filter((file) => file.endsWith(EXTENSION) && !file.startsWith("."))
    .map((file) => basename(file, EXTENSION));
}
