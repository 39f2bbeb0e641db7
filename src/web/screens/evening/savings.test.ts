import { expect, test } from "vitest";
import { givenSeats, REFEREE } from "../../../../test/support/seated.js";
import { STORAGES } from "../../../../test/support/storages.js";
import { listCards } from "../../../table/cards.js";
import { findObstacle, setsGoalBack } from "./savings.js";

async function givenCard({ xp, goal }) {
  const { play, table } = await givenSeats(await STORAGES["in memory"]());
  const character = "Cyd";
  await play(
    { type: "settings.change", systems: ["xp"] },
    { type: "character.add", name: character, upp: "777777", skills: { Medical: 3, Computer: 1 } },
    { type: "xp.grant", character, amount: xp },
  );
  if (goal) await play({ type: "goal.set", character, trait: goal });
  return (await table.read(REFEREE, listCards)).find(({ name }) => name === character);
}

test.each([
  [{ xp: 3, goal: "Medical" }, "Computer", true],
  [{ xp: 5, goal: "Medical" }, "Computer", true],
  [{ xp: 6, goal: "Medical" }, "Computer", false],
  [{ xp: 4, goal: "Medical" }, "Medical", false],
  [{ xp: 3 }, "Computer", false],
])("with %j, buying %s sets the goal back: %s", async (given, trait, expected) => {
  const card = await givenCard(given);
  const offer = card.offers.find((some) => some.trait === trait);
  expect(setsGoalBack(card, offer)).toBe(expected);
});

test("a PC who can buy nothing is told of their goal, or else of the cheapest level", async () => {
  expect(findObstacle(await givenCard({ xp: 1 }))).toBe("Cyd needs 2 XP to try Computer, and has 1.");
  expect(findObstacle(await givenCard({ xp: 1, goal: "Medical" }))).toBe(
    "Cyd needs 4 XP to try Medical, and has 1.",
  );
});
