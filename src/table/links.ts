import { nameKey } from "../campaign/basics/names.js";
import { refuse } from "../campaign/basics/refusal.js";
import { REFEREE } from "../engine/play.js";
import type { Seat } from "./seats.js";
import type { TableRecord } from "./storage.js";
import { keepsTime, switchesOf } from "./switches.js";

/** Those who hold a link, in the order in which they were first invited. */
export function invitedIn({ links }: TableRecord): string[] {
  return [...new Set(links.map(({ player }) => player))];
}

export function isSeated({ links }: TableRecord, { player, hash }: Seat): boolean {
  return player === undefined || links.some((link) => link.hash === hash);
}

/** Gives the player's name, in the spelling under which they were first invited. */
export function addLink({ links }: TableRecord, name: string, hash: string): string {
  if (nameKey(name) === nameKey(REFEREE))
    refuse("invalid", `The history calls you "${REFEREE}", so a player needs another name.`);
  const player = links.find((link) => nameKey(link.player) === nameKey(name))?.player ?? name;
  links.push({ hash, player });
  return player;
}

export function revokeLinks(record: TableRecord, name: string): void {
  record.links = record.links.filter(({ player }) => nameKey(player) !== nameKey(name));
  if (keepsTime(switchesOf(record), name)) record.switches = { ...record.switches, timekeeper: null };
}
