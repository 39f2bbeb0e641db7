import { Command } from "commander";
import type { PaceField } from "../planning/pace.js";
import { anyNumber, wholeNumber } from "./arguments.js";
import { warn } from "./output.js";

/** Extends Commander's command with the help sections and flags that several Boxcars commands share. */
export class BoxcarsCommand extends Command {
  constructor(name?: string) {
    super(name);
    this.configureOutput({ outputError: (message) => warn(message.trimEnd()) });
  }

  override createCommand(name?: string): BoxcarsCommand {
    return new BoxcarsCommand(name);
  }

  /** Sets the command's action. Its code is loaded only when it runs, so that short commands start quickly. */
  runs(load: () => Promise<(...args: never[]) => unknown>): this {
    return this.action(async () =>
      Reflect.apply(await load(), undefined, [...this.processedArgs, this.opts()]),
    );
  }

  examples(...lines: string[]): this {
    return this.addHelpText("after", ["\nExamples:", ...lines].join("\n  "));
  }

  paceOptions(fields: readonly PaceField[]): this {
    this.optionsGroup("Pace (left out: from the history once there are five episodes, else as shown):");
    for (const { name, label, help, usual, most, isCount } of fields) {
      const about = help ?? label.replace(/^./, (first) => first.toLowerCase());
      const flag = `--${name} <${most === 1 ? "chance" : "n"}>`;
      if (most === undefined) this.option(usual ? `--no-${name}` : `--${name}`, about);
      else this.option(flag, `${about} (${usual})`, isCount ? wholeNumber : anyNumber);
    }
    return this;
  }
}
