import type { History } from "./history.js";
import { type HistoryQuery, readHistory } from "./log.js";
import { offersTo, quote } from "./offers.js";
import { snapshotOf } from "./snapshot.js";
import type { HistoryEntry, Offer, Result, Snapshot } from "./views.js";
import type { Command } from "./vocabulary.js";

/** The fields of `campaign.start`. */
export type CampaignSetup = Omit<Extract<Command, { type: "campaign.start" }>, "type">;

/** A campaign as the library hands it out. A question about a character who is not there throws a `Refusal`. */
export interface Campaign {
  /** A refused command changes nothing, and is a result like any other. */
  apply(command: Command | Offer["command"]): Result;
  snapshot(): Snapshot;
  /** What a character can do, on one trait or in general. */
  offers(character: string, trait?: string): Offer[];
  /** What a command would cost and risk, or why it would be refused. Changes nothing. */
  quote(command: Command): Offer;
  /** Oldest first. */
  history(query?: HistoryQuery): HistoryEntry[];
}

export function campaignOver(current: () => History, apply: (command: unknown) => Result): Campaign {
  return {
    apply,
    snapshot: () => snapshotOf(current(), "referee"),
    offers: (character, trait) => offersTo(current(), character, trait),
    quote: (command) => quote(current(), command),
    history: (query = {}) => readHistory(current(), query, "referee"),
  };
}
