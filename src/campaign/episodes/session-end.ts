import type { z } from "zod";
import { latestSession, mustBeInSession, sessionEnded } from "../characters/sessions.js";
import type { Award } from "../contract/awards.js";
import { defineCommand } from "../contract/commands.js";
import type { Context, Turn } from "../contract/turn.js";
import { keepAwards } from "./noted-awards.js";
import { readWinners, WINNERS } from "./winners.js";

/** What the running systems award at the end of each game session, whether or not the episode goes on. */
export function listSessionAwards(context: Context): Award[] {
  return context.systems.flatMap(({ session }) => session?.awards(context) ?? []);
}

const SESSION_WINNERS = WINNERS.describe("The winners, by award id. An award that is left out is not given.");

function payAwards(turn: Turn, listed: z.output<typeof WINNERS>, headline: string): void {
  const { state } = turn;
  mustBeInSession(state);
  const awards = listSessionAwards(turn);
  const winners = readWinners(state, awards, listed);
  turn.concern("everybody");
  turn.say(headline);
  for (const { session } of turn.systems) session?.pay(turn, winners);
  keepAwards(turn, awards, winners);
}

/** Gives a session's awards and leaves it open, so that the PCs can spend them the same evening. */
export const awardSession = defineCommand({
  type: "session.award",
  title: "Awards for the game session",
  access: "referee",
  phase: "passing",
  isBatchable: true,
  fields: { awards: SESSION_WINNERS },
  decide(turn, { awards }): void {
    payAwards(turn, awards, `The awards for game session ${latestSession(turn.state)} are given.`);
  },
});

export const endSession = defineCommand({
  type: "session.end",
  title: "Game session ended",
  access: "referee",
  phase: "passing",
  fields: { awards: SESSION_WINNERS },
  decide(turn, { awards }): void {
    payAwards(turn, awards, `Game session ${latestSession(turn.state)} ends.`);
    // This comes last, so that the awards count toward the limits of the session that earned them.
    turn.record(sessionEnded, {});
  },
});
