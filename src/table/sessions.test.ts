import { expect, test } from "vitest";
import { givenSeats, REFEREE, seatOf } from "../../test/support/seated.js";
import { STORAGES } from "../../test/support/storages.js";

const START = { session: "start" };
const task = { type: "throw", character: "Ayla", skill: "Pilot", target: 8, dice: [1, 2] };

async function givenTable() {
  const { table, play } = await givenSeats(await STORAGES["in memory"]());
  return { table, play, snapshot: async () => (await table.view(REFEREE)).snapshot };
}

test("the first throw starts a game session, in which fate can be tempted on it", async () => {
  const { table, play, snapshot } = await givenTable();
  await play({ type: "xp.grant", character: "Ayla", amount: 1 });
  await table.play(REFEREE, task, "a", START);
  await play({ type: "xp.fate.boost", character: "Ayla", dice: [6] });
  await table.play(REFEREE, task, "b", START);
  expect(await snapshot()).toMatchObject({ sessions: 1, sessionOpen: true });
});

test("a refused throw starts no session, and nor does a player's", async () => {
  const { table, snapshot } = await givenTable();
  await expect(table.play(REFEREE, { ...task, dice: [7, 7] }, "a", START)).rejects.toThrow();
  await expect(table.play(seatOf("Ann"), task, "b", START)).rejects.toThrow("referee");
  expect(await snapshot()).toMatchObject({ sessions: 0, sessionOpen: false });
});

test("a PC who is marked absent keeps only their earlier attendance", async () => {
  const { play, snapshot } = await givenTable();
  const [start, end, leave] = ["start", "end", "leave"].map((verb) => ({ type: `session.${verb}` }));
  for (const command of [start, { ...leave, character: "Ayla" }]) await play(command);
  expect((await snapshot()).episode.tookPart).not.toContain("Ayla");
  for (const command of [end, start, end, start, { ...leave, character: "Ayla" }]) await play(command);
  const { characters, episode } = await snapshot();
  expect(characters[0]).toMatchObject({ name: "Ayla", present: false, life: { sessions: 1 } });
  expect(episode.tookPart).toContain("Ayla");
});
