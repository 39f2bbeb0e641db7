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
  /** If it is not simply the throw's. */
  chance?: Chance;
  /** What failure would mean, as a sentence. */
  stakes?: string;
  /** While no game session is open: what is lost by throwing before one starts, as a sentence. */
  withoutSession?: string;
}

/** Where an offer belongs: with what is due, right after a throw, or among the ways to grow. */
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
  /** Left out, a correction is "preparation" and any other command is "play". */
  readonly phase?: Phase;
  readonly occasion?: (typeof OCCASIONS)[number];
  readonly fields: Shape;
  /** Fields that only the referee may give, in a command that players have too. */
  readonly refereeFields?: readonly string[];
  /** An optional field that names someone else, who may be an NPC. */
  readonly otherPerson?: string;
  /** Puts it on a character's page: on a tab if it has an `occasion`, or else in the menu of its `access`. */
  readonly label?: string;
  /** For a command without a `character`: it may still be part of a batch. */
  readonly isBatchable?: boolean;
  /** Whether that menu has any use for it now. */
  appliesTo?(character: Character, state: State): boolean;
  /** See `FormView`. */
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

/** A command for one character, whom its entry concerns. */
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
