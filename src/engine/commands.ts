import { z } from "zod";
import { mustBeShallow } from "../campaign/basics/limits.js";
import { didYouMean } from "../campaign/basics/names.js";
import { refuse } from "../campaign/basics/refusal.js";
import { checked, excerpt } from "../campaign/contract/checked.js";
import type { System } from "../campaign/contract/system.js";
import { commandsIn, type KnownCommand, type Rulebook, type RuledState } from "./rulebook.js";

export function commandCalled(campaign: RuledState, type: string): KnownCommand {
  const commands = commandsIn(campaign);
  return (
    commands.get(type) ??
    refuse("invalid", `There is no command ${excerpt(type)}.${didYouMean(type, commands.keys())}`)
  );
}

export function isForPlayers({ commands }: Rulebook, type: string): boolean {
  const access = commands.get(type)?.kind.access;
  return access === "player" || access === "improvement";
}

export function isBatchable({ fields, isBatchable }: KnownCommand["kind"]): boolean {
  return isBatchable ?? "character" in fields;
}

export function addedFields(type: string, systems: readonly System[]): z.ZodRawShape {
  const hooks = systems
    .flatMap(({ hooks = {} }) => Object.entries(hooks))
    .filter(([hooked]) => hooked === type);
  return Object.fromEntries(hooks.flatMap(([, { fields }]) => Object.entries(fields)));
}

export interface ParsedCommand extends KnownCommand {
  readonly data: Readonly<Record<string, unknown>>;
}

const envelope = z.object({ type: z.string() });

export function parseCommand(campaign: RuledState, input: unknown): ParsedCommand {
  mustBeShallow(input, "The command");
  const { type } =
    envelope.safeParse(input).data ??
    refuse("invalid", 'A command is an object with a "type", such as {"type": "session.start"}.');
  const known = commandCalled(campaign, type);
  return { ...known, data: checked(known.schema, input, type) };
}

/** Refuses a command whose system is off, or that has a field named after a system that is off. */
export function mustBeRunning({ rulebook, state }: RuledState, { system, data }: ParsedCommand): void {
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
