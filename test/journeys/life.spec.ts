import { expect, PARTY, test } from "./table.js";

const TABLE = "/c/the-far-margin";

test("a campaign begins at session 40 and episode 37", async ({ table }) => {
  const referee = await table.laptop();
  await referee.tap("New campaign");
  await referee.type("Name", "Spinward Run");
  await referee.unfold("already under way?");
  await referee.type("Next game session", "40");
  await referee.type("Next episode", "37");
  await referee.tap("Create, and add the party");
  await referee.type("Stat lines or notes", PARTY);
  await referee.tap(/^Add \d+ characters?$/);
  await referee.sees("Start session 40");
  await referee.tap("End the evening");
  await referee.sees(/episode 37/i);
});

test("a death takes three taps from the sheet, and leads to a successor", async ({ table }) => {
  await table.sample();
  const sheets = async () => (await table.call("GET", "/campaigns/the-far-margin")).body.snapshot.characters;
  const [{ id, name }] = await sheets();
  await table.play({ type: "character.edit", character: id, player: "Ann" });
  const referee = await table.laptop();
  await referee.page.goto(`${table.site}${TABLE}/characters/${id}`);
  const taps = await referee.tapsFor(async () => {
    await referee.tap("Character menu");
    await referee.tap("Record a death");
    await referee.tap("Confirm");
  });
  expect(taps).toBe(3);
  await referee.sees(`What ${name} became`);
  await expect(referee.page.getByRole("heading", { name: `What ${name} became` })).toBeInViewport();

  await referee.tap("Add a successor for Ann");
  await referee.type("Stat lines or notes", "Yara 777777 Age 22 Pilot-1");
  await referee.sees("1 new character");
  await referee.tap("Add 1 character");
  await referee.sees("The party");
  await referee.page.goto(`${table.site}${TABLE}/characters/${id}`);
  await referee.tap("Succeeded by Yara");
  await referee.sees("played by Ann");

  await referee.tap("Character menu");
  await referee.tap("Retire");
  await referee.tap("Confirm");
  await referee.tap("Character menu");
  await referee.tap("Come back from retirement");
  await referee.tap("Confirm");
  await referee.tap("Character menu");
  await referee.tap("Remove from the campaign");
  await referee.tap("Confirm");
  await referee.sees("Nobody here");
});
