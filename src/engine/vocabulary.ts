import { z } from "zod";
import type { CommandKind } from "../campaign/commands.js";
import { CORE_COMMANDS } from "../campaign/core.js";
import * as field from "../campaign/fields.js";
import type { System } from "../campaign/system.js";
import type { REGISTRY } from "../systems/registry.js";
import type { Decision } from "./entry.js";
import type { History } from "./history.js";
import { SETUP_COMMANDS } from "./setup.js";
import { SYSTEMS } from "./systems.js";
import { undo, undoBack } from "./undo.js";

/** An undo works on the history, where every other command works on the state. */
interface UndoKind extends Omit<CommandKind, "decide"> {
  strike(history: History, command: unknown): Decision;
}

export interface Word {
  readonly kind: CommandKind | UndoKind;
  /** The system that must be on. */
  readonly system?: System;
}

const SHARED_COMMANDS = [...SETUP_COMMANDS, ...CORE_COMMANDS, undo, undoBack] as const;

export const VOCABULARY: ReadonlyMap<string, Word> = new Map(
  [
    ...SHARED_COMMANDS.map((kind): Word => ({ kind })),
    ...SYSTEMS.flatMap((system) => system.commands.map((kind): Word => ({ kind, system }))),
  ].map((word) => [word.kind.type, word]),
);

const schemas = new Map<string, z.ZodObject>();

/** A command's own fields, and those that systems add to it. */
export function schemaOf({ kind: { type, fields } }: Word): z.ZodObject {
  const added = SYSTEMS.flatMap(({ addedFields }) => Object.entries(addedFields?.[type] ?? {}));
  const schema =
    schemas.get(type) ?? field.group({ type: z.literal(type), ...fields, ...Object.fromEntries(added) });
  schemas.set(type, schema);
  return schema;
}

type Registered = (typeof REGISTRY)[number];
type Input<Shape> = Shape extends z.ZodRawShape
  ? keyof Shape extends never
    ? unknown
    : z.input<z.ZodObject<Shape>>
  : never;
type AddedBy<S, Type extends string> = S extends { addedFields: Record<Type, infer Shape> }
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
