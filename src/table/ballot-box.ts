import { refuse } from "../campaign/basics/refusal.js";
import type { State } from "../campaign/state/state.js";
import {
  type Ballot,
  castVote,
  closeBallot,
  findVoter,
  getCurrentBallot,
  openBallot,
  ruleOnSelfVote,
  votesAs,
} from "./ballot.js";
import { deny } from "./failures.js";
import type { Seat } from "./seats.js";
import type { TableRecord } from "./storage.js";

// Each function here changes the ballot in a table's record.

export interface Vote {
  voter: string;
  /** Null means that the voter abstains. */
  candidate: string | null;
  reason?: string;
}

function mustBeOpen(state: State, record: TableRecord): Ballot {
  const ballot = getCurrentBallot(state, record.ballot);
  if (!ballot || ballot.roll.winners) refuse("not-now", "No ballot is open.");
  record.ballot = ballot;
  return ballot;
}

export function open(state: State, record: TableRecord, characters: readonly string[], now: Date): void {
  const ballot = getCurrentBallot(state, record.ballot);
  if (ballot && !ballot.roll.winners) refuse("not-now", "A ballot is already open.");
  record.ballot = openBallot(state, characters, now.toISOString());
}

/** The referee's seat may vote for anyone, so that the laptop can be passed round the table. */
export function vote(state: State, record: TableRecord, seat: Seat, given: Vote): void {
  const ballot = mustBeOpen(state, record);
  const voter = findVoter(ballot, given.voter);
  if (seat.role !== "referee" && !votesAs(seat.name, voter))
    deny("forbidden", "You can cast only your own vote.");
  castVote(ballot, voter, given.candidate, given.reason);
}

export function rule(state: State, record: TableRecord, voter: string, accepted: boolean): void {
  const ballot = mustBeOpen(state, record);
  ruleOnSelfVote(ballot, findVoter(ballot, voter), accepted);
}

export function close(state: State, record: TableRecord, slips: Record<string, number>): void {
  closeBallot(state, mustBeOpen(state, record), slips);
}

export function discard(record: TableRecord): void {
  record.ballot = undefined;
}
