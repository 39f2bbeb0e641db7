import { type ReactNode, useEffect } from "react";
import { listed } from "../../../campaign/basics/wording.js";
import { Section } from "../../parts/layout.js";
import { type Table, useTable } from "../../table.js";
import { findVotedAward } from "./awards.js";
import { Voting } from "./voting.js";

export function writeWinners(table: Table, winners: readonly string[]): string {
  const award = findVotedAward(table.snapshot)?.name;
  if (winners.length === 0) return `The ballot is closed, and there is no ${award}.`;
  return `${listed(winners)} ${winners.length === 1 ? "wins" : "share"} the ${award} award.`;
}

/** Comes up on whatever screen a player is on. */
export function PlayerBallot(): ReactNode {
  const table = useTable();
  const { ballot, isReferee } = table;
  const voter = ballot?.voters.find(({ yours, voted }) => yours && !voted);
  const mustVote = voter !== undefined;
  useEffect(() => {
    if (mustVote) scrollTo(0, 0);
  }, [mustVote]);
  if (!ballot || isReferee) return null;
  const names = (voted: boolean): string =>
    listed(ballot.voters.filter((some) => some.voted === voted).map(({ name }) => name));
  const progress = `Voted: ${names(true) || "nobody yet"}. Waiting for ${names(false) || "the referee"}.`;
  return (
    <Section title="Secret ballot" urgent={voter !== undefined}>
      {voter && <Voting ballot={ballot} voter={voter} />}
      <p role="status">{ballot.winners ? writeWinners(table, ballot.winners) : progress}</p>
    </Section>
  );
}
