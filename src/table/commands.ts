import { mustBeShallow } from "../campaign/basics/limits.js";
import { refuse } from "../campaign/basics/refusal.js";
import type { FormView } from "../campaign/contract/forms.js";
import { characterShown } from "../engine/audience.js";
import { isForPlayers } from "../engine/commands.js";
import type { Entry } from "../engine/entry.js";
import { formOf, type MenuItem, menuOf } from "../engine/forms.js";
import type { History } from "../engine/history.js";
import { readHistory } from "../engine/log.js";
import { offersTo, quote } from "../engine/offers.js";
import { play, resultOf, type Surroundings } from "../engine/play.js";
import type { Offer } from "../engine/views.js";
import { RULEBOOK } from "../rules.js";
import { isTimekeeping, npcNamedIn, whyNotForPlayer } from "./permissions.js";
import { deny } from "./problems.js";
import { audienceOf, type Seat, senderAt } from "./seats.js";
import type { Switches } from "./switches.js";
import { mustKeepTerms, withTerms } from "./terms.js";
import type { Played } from "./views.js";

// The engine's commands, quotes and offers, within what a seat may do and learn.

type Command = Offer["command"];

export interface Seated extends Seat {
  history: History;
  switches: Switches;
}

function mustBeAllowed({ history, switches, player }: Seated, command: Command): void {
  const obstacle = player !== undefined && whyNotForPlayer(history, switches, player, command);
  if (obstacle) deny("forbidden", obstacle);
}

function playedOf(seated: Seated, entry: Entry): Played {
  const only = { after: entry.number - 1, before: entry.number + 1 };
  const [record] = readHistory(seated.history, only, audienceOf(seated));
  const result = resultOf(entry);
  // Time passes for NPCs too, and a player is told only what the history would show them.
  return { ...result, text: seated.player !== undefined && record ? record.text : result.text, record };
}

/** The answer that a command of this seat's has had, if it made an entry. */
export function playedBefore(seated: Seated, commandId: string): Played | undefined {
  const entry = seated.history.madeBy(senderAt(seated), commandId);
  return entry && playedOf(seated, entry);
}

/** Adds an entry to the history. If it throws, the entry must not be saved. */
function playAs(seated: Seated, command: Command, world: Surroundings, commandId?: string): Played {
  const { history, switches, player } = seated;
  mustBeAllowed(seated, command);
  const result = play(history, command, world, { by: player, commandId });
  const entry = history.entries.at(-1);
  if (!result.ok || !entry) {
    if (player !== undefined && !result.ok && result.code === "due")
      refuse(
        "due",
        quote(history, command, true).refusal?.message ?? "Time cannot move yet. Ask the referee.",
      );
    const hidesNpc = player !== undefined && npcNamedIn(history, command);
    const told = hidesNpc ? quote(history, command, true).refusal : !result.ok && result;
    return told
      ? refuse(told.code, told.message, { path: told.path, facts: told.facts })
      : refuse("ineligible", "That needs a word with the referee.");
  }
  // Systems have dice fields of their own, so the entry is asked.
  if (player !== undefined && !switches.playersTypeDice && entry.rolls.some(({ typed }) => typed))
    deny("forbidden", "At this table Boxcars rolls the players' dice.");
  return playedOf(seated, entry);
}

/** What a sender takes for granted. */
export interface Conditions {
  /** The number of the latest entry that they have seen. */
  seen?: number;
  /** The `terms` of the offer or quote that they saw. */
  terms?: string;
  /** An entry to undo first, after which nothing may stand. */
  replacing?: number;
}

/** Like `playAs`. If it throws, neither the entry nor the undo before it must be saved. */
export function playIf(
  seated: Seated,
  command: Command,
  { seen, terms, replacing }: Conditions,
  world: Surroundings,
  commandId?: string,
): Played {
  const { history } = seated;
  if (seen !== undefined && seen !== history.entries.length)
    refuse(
      "not-now",
      "Something else was entered just now, so this was not saved. Look again, and repeat it.",
    );
  if (terms !== undefined) {
    // The comparison would otherwise tell a player about commands that are not theirs to give.
    mustBeAllowed(seated, command);
    mustKeepTerms(history, command, terms, seated.player !== undefined);
  }
  if (replacing !== undefined) {
    if (history.entries.findLast((entry) => history.isInForce(entry))?.number !== replacing)
      refuse("not-now", `Entry ${replacing} is not the latest that stands, so it cannot be replaced.`);
    playAs(seated, { type: "undo", entry: replacing }, world);
  }
  return playAs(seated, command, world, commandId);
}

export function quoteFor(seated: Seated, command: Command): Offer {
  // A quote hands its command back.
  mustBeShallow(command, "The command");
  mustBeAllowed(seated, command);
  const isByPlayer = seated.player !== undefined;
  return withTerms(seated.history, quote(seated.history, command, isByPlayer), isByPlayer);
}

export function offersFor(seated: Seated, character: string, trait?: string): Offer[] {
  const { history, switches, player } = seated;
  const { id } = characterShown(history.state, audienceOf(seated), character);
  const offers = offersTo(history, id, trait).map((offer) => withTerms(history, offer, player !== undefined));
  if (player === undefined) return offers;
  return offers
    .filter(({ command }) => isForPlayers(RULEBOOK, command.type))
    .map((offer) => {
      const message = whyNotForPlayer(history, switches, player, offer.command);
      return message ? { refusal: { code: "not-now", message }, ...offer } : offer;
    });
}

export function formFor(seated: Seated, command: Command): FormView {
  const { player, switches } = seated;
  if (
    player !== undefined &&
    !isForPlayers(RULEBOOK, command.type) &&
    !isTimekeeping(switches, player, command.type)
  )
    deny("forbidden", "Only the referee can do that.");
  return formOf(seated.history, audienceOf(seated), command);
}

export function menuFor(seated: Seated, character: string): MenuItem[] {
  const { state } = seated.history;
  const items = menuOf(seated.history, characterShown(state, audienceOf(seated), character));
  return items.filter(({ type }) => seated.player === undefined || isForPlayers(RULEBOOK, type));
}
