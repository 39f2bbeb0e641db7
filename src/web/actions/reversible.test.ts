import { expect, test } from "vitest";
import { givenSeats, REFEREE } from "../../../test/support/seated.js";
import { STORAGES } from "../../../test/support/storages.js";
import { reversalOf } from "../../engine/reversal/reversal.js";
import { canBeReversed } from "./reversible.js";

test("Reverse is offered for a throw, but not for the start or end of a game session, where it does nothing", async () => {
  const { table, play } = await givenSeats(await STORAGES["in memory"]());
  await play({ type: "session.start" });
  await play({ type: "throw", character: "Ayla", skill: "Pilot", target: 8, dice: [6, 6] });
  await play({ type: "session.end" });
  const offers = await table.read(REFEREE, ({ history }) =>
    history.entries.slice(-3).map((entry) => ({
      isOffered: canBeReversed(entry),
      changesAnything: reversalOf(history, entry.number).command !== undefined,
    })),
  );
  expect(offers).toEqual([
    { isOffered: false, changesAnything: false },
    { isOffered: true, changesAnything: true },
    { isOffered: false, changesAnything: false },
  ]);
});
