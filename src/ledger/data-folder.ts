import envPaths from "env-paths";

export const EXTENSION = ".boxcars";

/** Where campaigns live unless a path says otherwise. */
export function dataFolder(): string {
  return process.env.BOXCARS_DATA || envPaths("boxcars", { suffix: "" }).data;
}
