import { everyone } from "../campaign/state/party.js";
import type { State } from "../campaign/state/state.js";
import type { Audience } from "../engine/audience.js";
import type { History } from "../engine/history.js";
import { snapshotOf } from "../engine/snapshot.js";
import type { Snapshot } from "../engine/views.js";
import { type Ballot, currentBallot, pcsAmong, votesAs } from "./ballot.js";
import { begunOf } from "./identity.js";
import { invitedIn } from "./links.js";
import { undoableBy } from "./permissions.js";
import { audienceOf, runs, type Seat } from "./seats.js";
import type { TableRecord } from "./storage.js";
import { switchesOf } from "./switches.js";
import type { BallotView, TableView } from "./views.js";

/** Made from the roll alone: no view is ever given the tally. */
function ballotView(
  state: State,
  { opened, candidates, voters, winners }: Ballot["roll"],
  { player }: Seat,
): BallotView {
  return {
    opened,
    candidates: pcsAmong(state, candidates).map(({ id, name }) => ({ id, name })),
    voters: voters.map((voter) => {
      const { id, name, characters, voted, selfVote, turnedDown } = voter;
      const yours = player !== undefined && votesAs(player, voter);
      // To the others, a vote that was turned down must not show as taken back.
      return yours || player === undefined
        ? { id, name, characters, voted, yours, selfVote, turnedDown }
        : { id, name, characters, voted: voted || turnedDown === true, yours };
    }),
    ...(winners && { winners: pcsAmong(state, winners).map(({ name }) => name) }),
  };
}

/** The one gate through which a table reaches a page. Each view is built up from what its seat may see. */
export function viewsOf(
  { id, warning }: Pick<TableView, "id" | "warning">,
  history: History,
  record: TableRecord,
): (seat: Seat) => TableView {
  const { state, entries } = history;
  const roll = currentBallot(state, record.ballot)?.roll;
  const snapshots: Partial<Record<Audience, Snapshot>> = {};
  return (seat) => {
    const { player } = seat;
    const audience = audienceOf(seat);
    snapshots[audience] ??= snapshotOf(history, audience);
    const shared = {
      id,
      begun: begunOf(entries),
      snapshot: snapshots[audience],
      switches: switchesOf(record),
      ballot: roll ? ballotView(state, roll, seat) : null,
    };
    if (player === undefined)
      return {
        ...shared,
        you: { player: null, characters: [], undoable: null },
        invited: invitedIn(record),
        warning,
      };
    const characters = everyone(state)
      .filter((character) => runs(player, character))
      .map((character) => character.id);
    const you = { player, characters, undoable: undoableBy(history, player)?.number ?? null };
    return { ...shared, you, invited: [], warning: null };
  };
}
