import { expect, test, vote } from "./table.js";

const BALLOT = "/c/the-far-margin/evening/ballot";

async function voteHere(referee, voter, ...choice) {
  await referee.tap(`Vote here: ${voter}`);
  await vote(referee, ...choice);
  await expect(referee.page.getByRole("button", { name: `Vote here: ${voter}` })).toHaveCount(0);
  await referee.hasSent();
}

test("the laptop passed round looks the same after a self-vote, turned down or not", async ({ table }) => {
  await table.sample({ Ann: "Ilsa Varen", Ben: "Tomas Okonkwo" });
  await table.play({ type: "session.start" });
  const referee = await table.laptop({ path: BALLOT });
  const markup = async () => (await referee.page.locator("main").innerHTML()).replace(/_r_\w+?_/g, "");
  await referee.tap("Open the ballot");
  await voteHere(referee, "Ann", "Kade Marrow");
  const afterAnOrdinaryVote = await markup();
  await referee.tap("Throw it away");
  await referee.tap("Throw it away");
  await referee.tap("Open the ballot");

  await voteHere(referee, "Ann", "Ilsa Varen", "I flew us out");
  expect(await markup()).toBe(afterAnOrdinaryVote);
  await referee.tap("Close the ballot");
  await referee.lacks("I flew us out");
  await referee.tap("Close the ballot");
  await referee.sees("I flew us out");
  await referee.tap("Turn down");
  await referee.sees("was turned down");
  await referee.tap("Cancel");
  expect(await markup()).toBe(afterAnOrdinaryVote);

  await referee.tap("Referee only…");
  await referee.tap("Only I can see the screen");
  await referee.tap("Vote again here: Ann");
  await vote(referee, "Kade Marrow");
  await referee.tap("Close the ballot");
  await referee.tap("Close the ballot");
  await referee.sees("Kade Marrow wins the MVP award");
});

test("a PC who died is on the ballot, and counted slips last as long as it does", async ({ table }) => {
  await table.sample({ Ann: "Ilsa Varen" });
  await table.play(
    { type: "session.start" },
    { type: "character.edit", character: "Ilsa Varen", status: "dead", reason: "Held the airlock" },
    { type: "session.end" },
  );
  const referee = await table.laptop({ path: BALLOT });
  const slips = referee.page.getByLabel("Slips for Ilsa Varen", { exact: true });
  await referee.tap("Open the ballot");
  await referee.unfold("Count paper slips");
  await slips.fill("2");
  await referee.tap("Vote here: Ann");
  await expect(slips).toBeHidden();
  await referee.page.reload();
  await expect(slips).toHaveValue("2");

  await referee.tap("Table");
  await table.call("DELETE", "/campaigns/the-far-margin/ballot");
  await expect
    .poll(() => referee.page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain("slips");
  await referee.tap("End the evening");
  await referee.tap("Next: Ballot");
  await referee.tap("Open the ballot");
  await expect(slips).toHaveValue("");
});

test("a player cannot be called referee, and is given no PC on the way", async ({ table }) => {
  await table.sample();
  const referee = await table.laptop({ path: "/c/the-far-margin/players" });
  await referee.tap("Invite a player");
  await referee.type("Player's name", "referee");
  await referee.tick("Ilsa Varen");
  await referee.tap("Make their link");
  await expect(referee.page.getByRole("dialog").getByRole("alert")).toContainText("another name");
  expect(await table.entries("character.edit")).toEqual([]);
});
