import type { Command } from "commander";
import { anyNumber, wholeNumber } from "./arguments.js";

/** The flags that `plan` and `forecast` share. */
export function withPace(command: Command): Command {
  return command
    .optionsGroup("Pace (left out: from the history once there are five episodes, else as shown):")
    .option("--days <n>", "game days an episode takes (14)", wholeNumber)
    .option("--fun <chance>", "the chance of the Fun award (0.5)", anyNumber)
    .option("--sacrifice <chance>", "the chance of the Sacrifice award (0.1)", anyNumber)
    .option("--mvp <chance>", "the chance of being MVP (0.25)", anyNumber)
    .option("--observations <n>", "observation throws an episode (0)", anyNumber)
    .option("--teaching", "the mentor is teaching")
    .option("--no-fate", "never tempt fate");
}
