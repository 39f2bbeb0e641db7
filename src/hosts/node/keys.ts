import { createHash, randomBytes } from "node:crypto";
import type { ServerDatabase } from "../../stores/sqlite/server-database.js";
import type { Seat } from "../../table/seats.js";

// The keys in links. Only their hashes are kept, so a link can be shown only when it is made.

/** What a key opens: one campaign for a named player or, with no `player`, everything for the referee. */
export interface Grant {
  hash: string;
  player?: { campaign: string; name: string };
}

const hashOf = (key: string): string => createHash("sha256").update(key).digest("hex");

export function newKey(): { key: string; hash: string } {
  const key = randomBytes(18).toString("base64url");
  return { key, hash: hashOf(key) };
}

/** In the fragment, a key reaches no log and no other site. */
export function linkTo(address: string, key: string): string {
  return `${address}/#key=${key}`;
}

export function grantOf(database: ServerDatabase, key: string): Grant | undefined {
  const hash = hashOf(key);
  const holder = database.holderOf(hash);
  return holder && { hash, ...holder };
}

export function refereeAmong(grants: readonly Grant[]): Grant | undefined {
  return grants.find(({ player }) => !player);
}

export function seatAt(campaign: string, grants: readonly Grant[]): Seat | undefined {
  const grant = refereeAmong(grants) ?? grants.find(({ player }) => player?.campaign === campaign);
  return grant && { hash: grant.hash, player: grant.player?.name };
}
