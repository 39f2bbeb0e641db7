import { z } from "zod";
import { CORE_SLOTS } from "../campaign/characters/slots.js";
import * as field from "../campaign/contract/fields.js";
import { CAMPAIGN_SETTINGS } from "../campaign/contract/settings.js";
import type { System } from "../campaign/contract/system.js";
import { CORE_COMMANDS, CORE_EVENTS } from "../campaign/core.js";
import { choiceSlot } from "../campaign/week/choices.js";
import { addedFields } from "./commands.js";
import { defineRenaming } from "./renaming.js";
import { defineSlotRestored, entryReversed } from "./reversal/events.js";
import { reverse } from "./reversal/reversal.js";
import type { KnownCommand, Rulebook } from "./rulebook.js";
import { settingTableOf } from "./settings.js";
import { defineSetup } from "./setup.js";
import { undo, undoBack } from "./undo.js";

const HISTORY_COMMANDS = [undo, undoBack, reverse] as const;

export function createRulebook({ systems }: { systems: readonly System[] }): Rulebook {
  const settings = settingTableOf([CAMPAIGN_SETTINGS, ...systems.map((system) => system.settings)]);
  const slots = [...CORE_SLOTS, choiceSlot, ...systems.flatMap(({ reversing }) => reversing.slots)];
  const setup = defineSetup(systems, settings);

  function withSchema(kind: KnownCommand["kind"], system?: System): [string, KnownCommand] {
    const { type, fields } = kind;
    let schema: z.ZodObject | undefined;
    const known = {
      kind,
      system,
      // Built on first use, because a run of the command line needs few of them.
      get schema(): z.ZodObject {
        schema ??= field.group({ type: z.literal(type), ...fields, ...addedFields(type, systems) });
        return schema;
      },
    };
    return [type, known];
  }

  const shared = [...setup.commands, ...CORE_COMMANDS, defineRenaming(systems), ...HISTORY_COMMANDS];
  const events = [
    ...setup.events,
    ...CORE_EVENTS,
    defineSlotRestored(slots),
    entryReversed,
    ...systems.flatMap((system) => system.events),
  ];
  return {
    systems,
    settings,
    slots,
    commands: new Map([
      ...shared.map((kind) => withSchema(kind)),
      ...systems.flatMap((system) => system.commands.map((kind) => withSchema(kind, system))),
    ]),
    events: new Map(events.map((kind) => [kind.type, kind])),
    tallies: systems.flatMap(({ id, tallies = [] }) => tallies.map((tally) => ({ ...tally, system: id }))),
  };
}

type Input<Shape> = Shape extends z.ZodRawShape
  ? keyof Shape extends never
    ? unknown
    : z.input<z.ZodObject<Shape>>
  : never;
type AddedBy<S, Type extends string> = S extends { hooks: Record<Type, { fields: infer Shape }> }
  ? (fields: Input<Shape>) => void
  : never;
/** The fields that all the systems add. Inferring one parameter from a union of functions gives their intersection. */
type Added<S, Type extends string> = [AddedBy<S, Type>] extends [(fields: infer All) => void] ? All : unknown;
type InputOf<Kind, S> = Kind extends { type: infer Type extends string; fields: infer Shape }
  ? { type: Type } & Input<Shape> & Added<S, Type>
  : never;

type SharedKind<S extends System> =
  | ReturnType<typeof defineSetup<S["id"]>>["commands"][number]
  | (typeof CORE_COMMANDS)[number]
  | ReturnType<typeof defineRenaming>
  | (typeof HISTORY_COMMANDS)[number];

/** Any command of a rulebook that has these systems, as a script writes it. */
export type CommandOf<S extends System> = InputOf<SharedKind<S> | S["commands"][number], S>;
