import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../test/support/scratch.js";
import { givenSeats, REFEREE, seatOf } from "../../test/support/seated.js";
import { STORAGES } from "../../test/support/storages.js";
import { Campaigns } from "./campaigns.js";

const THROW = { type: "throw", character: "Ayla", target: 8 };
const ANN = seatOf("Ann");
const isNotFound = (answer) => expect(answer).rejects.toMatchObject({ code: "not-found" });

describe.each(Object.entries(STORAGES))("%s", (_, storage) => {
  test("an id that was reported as not played is refused, for that sender alone", async () => {
    const { table } = await givenSeats(await storage());
    await isNotFound(table.played(ANN, "late"));
    await expect(table.play(ANN, THROW, "late")).rejects.toThrow("too late");
    await isNotFound(table.played(ANN, "late"));
    expect(await table.play(REFEREE, THROW, "late")).toMatchObject({ entry: 6 });
  });

  test.each([0, 1, 2, 3, 5, 8, 13])(
    "a look-up and a command that arrives %i steps later agree on what happened",
    async (steps) => {
      const { table } = await givenSeats(await storage());
      async function sendLate() {
        for (let step = 0; step < steps; step += 1) await Promise.resolve();
        return table.play(ANN, THROW, "late");
      }
      const [lookUp, command] = await Promise.allSettled([table.played(ANN, "late"), sendLate()]);
      expect(command.status).toBe(lookUp.status);
    },
  );
});

test("the id is still refused after a restart", async () => {
  const folder = scratchFolder();
  const { table, campaigns, host } = await givenSeats(await STORAGES["in a folder"](folder));
  await isNotFound(table.played(ANN, "late"));
  await campaigns.close();
  const restarted = new Campaigns(await STORAGES["in a folder"](folder), host);
  await expect((await restarted.table(table.id)).play(ANN, THROW, "late")).rejects.toThrow("too late");
  await restarted.close();
});

test("one sender's look-ups are bounded, and push out nobody else's", async () => {
  const { table } = await givenSeats(await STORAGES["in memory"]());
  await isNotFound(table.played(ANN, "late"));
  for (let id = 0; id < 150; id += 1) await isNotFound(table.played(seatOf("Ben"), `${id}`));
  await expect(table.play(ANN, THROW, "late")).rejects.toThrow("too late");
  expect((await table.store.readRecord()).lateCommands).toHaveLength(101);
});
