import type { z } from "zod";
import type { Chance } from "../../dice/chance.js";
import type { Throw } from "../../dice/throw.js";
import type { FieldsOf } from "../state/events.js";
import { characterNamed, mustBeActive } from "../state/party.js";
import type { Character, State, Trait } from "../state/state.js";
import * as field from "./fields.js";
import type { FormSubject } from "./forms.js";
import type { Access, Context, Turn } from "./turn.js";

/** What a player should know before giving a command. */
export interface Terms {
  title: string;
  trait?: Trait;
  cost?: { amount: number; unit: string };
  throw?: Throw;
  /** The chance of success, if it cannot be worked out from `throw` alone. */
  chance?: Chance;
  /** What failure would mean, as a sentence. */
  stakes?: string;
  /** A sentence that says what the player loses by throwing while no game session is open. */
  withoutSession?: string;
}

/**
 * Where a page shows an offer: among the decisions that are due, right after a throw, or among the ways to improve or
 * learn.
 */
export const OCCASIONS = ["decision", "follow-up", "improvement", "lesson"] as const;

/**
 * What an entry means for the start of play.
 * - "preparation" leaves the campaign's starting date open.
 * - "passing" begins play, but happens to characters whether or not anybody plays them.
 * - "play" begins play, and counts its characters as having played.
 */
export const PHASES = ["preparation", "passing", "play"] as const;
export type Phase = (typeof PHASES)[number];

interface Described<Type extends string, Shape extends z.ZodRawShape> {
  readonly type: Type;
  /** What the history calls an entry of this kind. */
  readonly title: string;
  readonly access: Access;
  /** Defaults to "preparation" for a correction, and to "play" for any other command. */
  readonly phase?: Phase;
  readonly occasion?: (typeof OCCASIONS)[number];
  readonly fields: Shape;
  /** The fields that only the referee may give, even though players may use the command. */
  readonly refereeFields?: readonly string[];
  /** The key of an optional field that names a second person, who may be an NPC. */
  readonly otherPerson?: string;
  /**
   * A command with a label is shown on the character's page. It goes on a tab if it has an `occasion`, and otherwise in
   * the menu for its `access`.
   */
  readonly label?: string;
  /** Lets a command that has no `character` field be part of a batch. */
  readonly isBatchable?: boolean;
  /** No rule depends on such a command, so it never stands in the way of an undo or of another command. */
  readonly isAside?: boolean;
  /** Whether the character's menu should list the command at the moment. */
  appliesTo?(character: Character, state: State): boolean;
  /** These two supply the starting values of the command's form. `formSchema` explains how they differ. */
  initial?(subject: FormSubject): object;
  current?(subject: FormSubject): object;
}

export interface CommandKind<
  Type extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Data = unknown,
> extends Described<Type, Shape> {
  decide(turn: Turn, command: Data): void;
  terms?(context: Context, command: Data): Terms;
}

export function defineCommand<const Type extends string, Shape extends z.ZodRawShape>(
  kind: CommandKind<Type, Shape, FieldsOf<Shape>>,
): CommandKind<Type, Shape> {
  return kind;
}

interface CharacterCommand<Type extends string, Shape extends z.ZodRawShape> extends Described<Type, Shape> {
  decide(turn: Turn, character: Character, command: FieldsOf<Shape>): void;
  terms?(context: Context, character: Character, command: FieldsOf<Shape>): Terms;
}

/**
 * Defines a command about one character. It adds the `character` field and looks the character up. Unless the command
 * is a correction, the character must be active.
 */
export function defineCharacterCommand<const Type extends string, Shape extends z.ZodRawShape>({
  decide,
  terms,
  ...described
}: CharacterCommand<Type, Shape>): CommandKind<Type, { character: z.ZodString } & Shape> {
  type Data = FieldsOf<Shape> & { character: string };
  return {
    ...described,
    fields: { character: field.name, ...described.fields },
    decide(turn, command: Data): void {
      const character = characterNamed(turn.state, command.character);
      if (described.access !== "correction") mustBeActive(character);
      turn.concern(character);
      decide(turn, character, command);
    },
    ...(terms && {
      terms: (context, command: Data) =>
        terms(context, characterNamed(context.state, command.character), command),
    }),
  };
}
