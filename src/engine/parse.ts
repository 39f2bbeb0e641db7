import { z } from "zod";
import { mustBeShallow } from "../campaign/basics/limits.js";
import { refuse } from "../campaign/basics/refusal.js";
import { checked } from "../campaign/contract/checked.js";
import { commandCalled } from "./commands.js";
import type { KnownCommand, RuledState } from "./rulebook.js";

export interface Parsed extends KnownCommand {
  readonly data: Readonly<Record<string, unknown>>;
}

const envelope = z.object({ type: z.string() });

export function parseCommand(campaign: RuledState, input: unknown): Parsed {
  mustBeShallow(input, "The command");
  const { type } =
    envelope.safeParse(input).data ??
    refuse("invalid", 'A command is an object with a "type", such as {"type": "session.start"}.');
  const known = commandCalled(campaign, type);
  return { ...known, data: checked(known.schema, input, type) };
}

/** Refuses a command whose system is off, or that has a field named after a system that is off. */
export function mustBeRunning({ rulebook, state }: RuledState, { system, data }: Parsed): void {
  const off = rulebook.systems.find(
    (some) => (some === system || data[some.id] !== undefined) && !state.systems.includes(some.id),
  );
  if (off)
    refuse(
      "system-off",
      `This campaign does not run ${off.name}. The referee can switch it on in the house rules.`,
      { facts: { system: off.id } },
    );
}
