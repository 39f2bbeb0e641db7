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
  await ben.sees(
    "Before, this was “Raise Electronics to 2”, for 2 XP, with a chance of 42%. Now it is “Raise Electronics to 3”, for 3 XP, with a chance of 42%.",
  );
  await expect(ben.page.getByRole("button", { name: "Roll 2D" })).toBeDisabled();
  await ben.tap("Go on with the new terms");
  await ben.dice(6, 5);
  await ben.result("raises Electronics to 3");
});

test("a waiting week or typed throw does not add to what was entered meanwhile", async ({ table }) => {
  await table.sample();
  const line = await table.line();
  const referee = await table.laptop({ at: line.site, path: "/c/the-far-margin" });
  const advances = (await table.entries("calendar.advance")).length;
  await referee.sees("+1 week");
  line.spoil("refuse");
  await referee.tap("+1 week");
  await table.play({ type: "calendar.advance", days: 7 });
  line.mend();
  await referee.sees("Time only moves forward");
  expect(await table.entries("calendar.advance")).toHaveLength(advances + 1);
  await referee.page.keyboard.press("Escape");

  line.spoil("refuse");
  await referee.type("Type a throw or a note", "tomas electronics 8+ 34");
  await referee.page.keyboard.press("Enter");
  await table.play({ type: "skill.rename", character: TOMAS, from: "Electronics", to: "Circuits" });
  line.mend();
  await referee.sees("was not saved");
  expect(await table.entries("throw")).toEqual([]);
});
