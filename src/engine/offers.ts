import { timekeepers } from "../campaign/agenda.js";
import * as field from "../campaign/fields.js";
import { characterNamed } from "../campaign/party.js";
import { Refusal, refuse } from "../campaign/refusal.js";
import { traitNamed } from "../campaign/traits.js";
import { decide } from "./decide.js";
import type { History } from "./history.js";
import { explainError, parseCommand } from "./parse.js";
import { contextOf } from "./systems.js";
import type { Offer } from "./views.js";

/** No refusal depends on how the dice fall. */
const anyFace = (): number => 3;

/** A command's terms, and why it would be refused. It is decided for real and thrown away, so play cannot differ. */
export function quote(history: History, command: Offer["command"]): Offer {
  let terms: Omit<Offer, "command"> = { title: command.type };
  try {
    const parsed = parseCommand(command);
    const { kind, system, data } = parsed;
    terms = {
      ...(system && { system: system.id }),
      ...(kind.occasion && { occasion: kind.occasion }),
      title: kind.title,
    };
    terms = { ...terms, ...kind.terms?.(contextOf(history.state), data) };
    const { rolls, lines } = decide(history, parsed, anyFace).decision;
    return { command, ...terms, ...(rolls.length === 0 && { preview: lines.map(({ text }) => text) }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { command, ...terms, refusal: { code: error.code, message: error.message } };
  }
}

/** What a character can do, on one trait or in general, with those that are open now first. */
export function offersTo(history: History, nameOrId: string, written?: string): Offer[] {
  const context = contextOf(history.state);
  const character = characterNamed(context.state, nameOrId);
  const { error } = field.name.optional().safeParse(written, { reportInput: true });
  if (error) refuse("invalid", explainError(error, "A trait's name"));
  const trait = written && traitNamed(context.state, written);
  const offers = timekeepers(context)
    .flatMap((keeper) => keeper.suggestions?.(context, character, trait) ?? [])
    .map(({ type, ...fields }) => quote(history, { type, character: character.name, ...fields }));
  return [...offers.filter(({ refusal }) => !refusal), ...offers.filter(({ refusal }) => refusal)];
}
