import { advance } from "../campaign/calendar/calendar.js";
import { findCharacter, looksLikeId } from "../campaign/state/party.js";
import type { Character } from "../campaign/state/state.js";
import { isForPlayers } from "../engine/commands.js";
import type { Entry } from "../engine/entry.js";
import type { History } from "../engine/history.js";
import { blockerOf, undo } from "../engine/undo.js";
import type { Offer } from "../engine/views.js";
import { RULEBOOK } from "../rules.js";
import { runs } from "./seats.js";
import { keepsTime, type Switches } from "./switches.js";

/** A slip further back than this is the referee's to mend. */
const UNDO_REACH = 500;

/** A player's latest entry, if it is theirs to undo: a roll that Boxcars made cannot be taken back and tried again. */
function ownLatest(history: History, player: string): Entry | undefined {
  const latest = history.entries.slice(-UNDO_REACH).findLast(({ by, undoes }) => by === player && !undoes);
  return latest && history.isInForce(latest) && latest.rolls.every(({ typed }) => typed) ? latest : undefined;
}

/** The entry for which an undo by this player would work now. */
export function undoableBy(history: History, player: string): Entry | undefined {
  const own = ownLatest(history, player);
  return own && !blockerOf(history, own) ? own : undefined;
}

export function npcNamedIn({ state }: History, command: Offer["command"]): Character | undefined {
  const name = command[RULEBOOK.commands.get(command.type)?.kind.otherPerson ?? ""];
  const found = typeof name === "string" ? findCharacter(state, name) : undefined;
  return found?.npc ? found : undefined;
}

/** Whether the command moves the calendar, and this player has been given that job. */
export function isTimekeeping(switches: Switches, player: string, type: string): boolean {
  return type === advance.type && keepsTime(switches, player);
}

/** Why a player may not give a command, or nothing if they may. */
export function whyNotForPlayer(
  history: History,
  switches: Switches,
  player: string,
  command: Offer["command"],
): string | undefined {
  if (command.type === undo.type) {
    const own = ownLatest(history, player);
    return own && command.entry === own.number
      ? undefined
      : "You can undo only your own latest entry, by its number, and only if Boxcars rolled no dice for it. Ask the referee.";
  }
  if (isTimekeeping(switches, player, command.type)) return undefined;
  const kind = RULEBOOK.commands.get(command.type)?.kind;
  if (!kind || !isForPlayers(RULEBOOK, kind.type)) return "Only the referee can do that.";
  const character =
    typeof command.character === "string" ? findCharacter(history.state, command.character) : undefined;
  if (!character || !runs(player, character)) return "You can act only for your own characters.";
  if (kind.access === "improvement" && !switches.improvementsOpen)
    return "The referee has closed improvements for now.";
  if (kind.occasion === "lesson" && !switches.watchingOpen) return "The referee has closed watching for now.";
  const other = command[kind.otherPerson ?? ""];
  // An id can be guessed, and the entry would answer with its owner's name.
  if (typeof other === "string" && looksLikeId(other) && findCharacter(history.state, other)?.npc !== false)
    return "Give their name.";
  const reserved = kind.refereeFields?.find((name) => command[name] !== undefined);
  return reserved && `Only the referee can give "${reserved}".`;
}
