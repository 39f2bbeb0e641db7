import { z } from "zod";
import { didYouMean } from "../campaign/basics/names.js";
import { refuse } from "../campaign/basics/refusal.js";
import { excerpt } from "../campaign/contract/checked.js";
import type { CommandKind } from "../campaign/contract/commands.js";
import * as field from "../campaign/contract/fields.js";
import type { System } from "../campaign/contract/system.js";
import { CORE_COMMANDS } from "../campaign/core.js";
import type { REGISTRY } from "../systems/registry.js";
import type { Audience } from "./audience.js";
import type { Decision } from "./entry.js";
import type { History } from "./history.js";
import { renameSkill } from "./renaming.js";
import { reverse } from "./reversal/reversal.js";
import { SETUP_COMMANDS } from "./setup.js";
import { SYSTEMS } from "./systems.js";
import { undo, undoBack } from "./undo.js";

/** An undo or a reversal works on the history, where every other command works on the state. */
interface UndoKind extends Omit<CommandKind, "decide"> {
  undo(history: History, command: unknown, audience: Audience): Decision;
}

export interface KnownCommand {
  readonly kind: CommandKind | UndoKind;
  /** The system that must be on. */
  readonly system?: System;
}

const SHARED_COMMANDS = [...SETUP_COMMANDS, ...CORE_COMMANDS, renameSkill, undo, undoBack, reverse] as const;

export const COMMANDS: ReadonlyMap<string, KnownCommand> = new Map(
  [
    ...SHARED_COMMANDS.map((kind): KnownCommand => ({ kind })),
    ...SYSTEMS.flatMap((system) => system.commands.map((kind): KnownCommand => ({ kind, system }))),
  ].map((known) => [known.kind.type, known]),
);

export function commandCalled(type: string): KnownCommand {
  return (
    COMMANDS.get(type) ??
    refuse("invalid", `There is no command ${excerpt(type)}.${didYouMean(type, COMMANDS.keys())}`)
  );
}

export function isForPlayers(type: string): boolean {
  const access = COMMANDS.get(type)?.kind.access;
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

const schemas = new Map<string, z.ZodObject>();

/** A command's own fields, and those that systems add to it. */
export function schemaOf({ kind: { type, fields } }: KnownCommand): z.ZodObject {
  const schema =
    schemas.get(type) ?? field.group({ type: z.literal(type), ...fields, ...addedFields(type, SYSTEMS) });
  schemas.set(type, schema);
  return schema;
}

type Registered = (typeof REGISTRY)[number];
type Input<Shape> = Shape extends z.ZodRawShape
  ? keyof Shape extends never
    ? unknown
    : z.input<z.ZodObject<Shape>>
  : never;
type AddedBy<S, Type extends string> = S extends { hooks: Record<Type, { fields: infer Shape }> }
  ? (fields: Input<Shape>) => void
  : never;
/** Inferring one parameter for a union of functions intersects what all the systems add. */
type Added<Type extends string> = [AddedBy<Registered, Type>] extends [(fields: infer All) => void]
  ? All
  : unknown;
type CommandOf<Kind> = Kind extends { type: infer Type extends string; fields: infer Shape }
  ? { type: Type } & Input<Shape> & Added<Type>
  : never;

/** Any command of the campaign or of a system. */
export type Command = CommandOf<(typeof SHARED_COMMANDS)[number] | Registered["commands"][number]>;
