import { expect, test } from "./table.js";

const TOMAS = "Tomas Okonkwo";
const RAISE = { type: "xp.improve", character: TOMAS, trait: "Electronics", dice: [6, 5] };

async function benAboutToRaise(table) {
  const [link] = await table.sample({ Ben: TOMAS });
  await table.play({ type: "xp.grant", character: TOMAS, amount: 20 });
  const line = await table.line();
  const ben = await table.phone(link.replace(table.site, line.site));
  await ben.tap(/^Raise Electronics to 2/);
  await ben.sees("Roll 2D");
  return { line, ben };
}

test("a waiting phone does not buy the next level", async ({ table }) => {
  const { line, ben } = await benAboutToRaise(table);
  line.spoil("refuse");
  await ben.dice(6, 5);
  await ben.sees("Still trying");
  await table.play(RAISE);
  line.mend();
  await ben.sees("was not saved");
  expect(await table.entries("xp.improve")).toHaveLength(1);
});

test("an open dialog follows the campaign, and new terms must be accepted", async ({ table }) => {
  const { ben } = await benAboutToRaise(table);
  await ben.dice(1);
  await table.play(RAISE);
  await expect(ben.page.getByRole("dialog").getByRole("heading")).toContainText("Raise Electronics to 3");
  await ben.sees("The terms have changed. Before, this was “Raise Electronics to 2”, for 2 XP.");
  await expect(ben.page.getByRole("button", { name: "Roll 2D" })).toBeDisabled();
  await ben.tap("Go on with the new terms");
  await ben.dice(6, 5);
  await ben.result("raises Electronics to 3");
});
