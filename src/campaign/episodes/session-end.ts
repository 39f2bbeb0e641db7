import { latestSession, mustBeInSession, sessionEnded } from "../characters/sessions.js";
import type { Award } from "../contract/awards.js";
import { defineCommand } from "../contract/commands.js";
import type { Context } from "../contract/turn.js";
import { keepAwards } from "./noted-awards.js";
import { readWinners, WINNERS } from "./winners.js";

/** What the running systems award at the end of each game session, whether or not the episode goes on. */
export function listSessionAwards(context: Context): Award[] {
  return context.systems.flatMap(({ session }) => session?.awards(context) ?? []);
}

export const endSession = defineCommand({
  type: "session.end",
  title: "Game session ended",
  access: "referee",
  phase: "passing",
  fields: { awards: WINNERS.describe("The winners, by award id. An award that is left out is not given.") },
  decide(turn, command): void {
    const { state } = turn;
    mustBeInSession(state);
    const awards = listSessionAwards(turn);
    const winners = readWinners(state, awards, command.awards);
    turn.concern("everybody");
    turn.say(`Game session ${latestSession(state)} ends.`);
    for (const { session } of turn.systems) session?.pay(turn, winners);
    keepAwards(turn, awards, winners);
    // This comes last, so that the awards count toward the limits of the session that earned them.
    turn.record(sessionEnded, {});
  },
});
