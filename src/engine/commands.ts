import type { z } from "zod";
import { didYouMean } from "../campaign/basics/names.js";
import { refuse } from "../campaign/basics/refusal.js";
import { excerpt } from "../campaign/contract/checked.js";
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
