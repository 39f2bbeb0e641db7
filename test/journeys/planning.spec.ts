import { expect, test } from "./table.js";

test("a player plans a skill, and the plan follows the slider, the pace and the table", async ({ table }) => {
  const [link] = await table.sample({ Ann: "Ilsa Varen" });
  const ann = await table.phone(link);
  await ann.tap(/^Pilot/);
  await ann.tap("Plan ahead");
  await ann.sees("reaching Pilot 3 within 12 episodes");
  await ann.page.getByRole("slider").fill("0");
  await ann.sees("within 0 episodes is 58%");
  await table.play({
    type: "xp.inspire",
    character: "Ilsa Varen",
    trait: "Pilot",
    points: 2,
    reason: "a test",
  });
  await ann.sees("Throw now, with 2 inspiration");

  await ann.unfold("Change the pace");
  await ann.type("Chance of Fun, 0 to 1", "50");
  await ann.sees("Chance of Fun must be a number from 0 to 1");
  await ann.type("Chance of Fun, 0 to 1", "0.9");
  await ann.sees("Fun (90%)");
  await ann.type("Level to reach", "5");
  await ann.tap(/^Allow \d+ episodes/);
  await ann.sees(/reaching Pilot 5 within [1-9]/);
  await ann.type("Level to reach", "2");
  await ann.sees("already has Pilot at 2");
});

test("a referee forecasts a change before saving it, and cancels a long forecast", { tag: "@both" }, async ({
  table,
}) => {
  await table.sample();
  const referee = await table.laptop();
  await referee.tap(/^The Far Margin/);
  await referee.tap("Rules");
  await referee.tap("All settings");
  await referee.tick("Run Experience Points");
  await referee.tap("Forecast it");
  await expect(referee.page.locator(".verdict")).toHaveText([
    /today Each PC gains a level about every 2 evenings.*Superheroes appear/,
    /^Switching to Learning Points Each PC gains .* evenings\. In 4 years/,
  ]);

  await referee.page.getByLabel("Play it out").selectOption("100000");
  await referee.tap("Cancel");
  await referee.sees("The forecast was cancelled");
  await referee.page.getByLabel("Play it out").selectOption("1000");
  await referee.page.getByLabel("Look ahead").selectOption("8");
  await referee.sees("No superheroes appear within 8 years");

  await referee.tap("Back to the rules");
  await referee.tap("Save");
  await referee.lacks("Forecast it");
});

test("a referee picks a pace for a new campaign, reads why the rules changed, and picks another", async ({
  table,
}) => {
  const referee = await table.laptop();
  await referee.tap("New campaign");
  await referee.type("Name", "Spinward Run");
  await referee.page.getByLabel(/^Book 2/).check();
  await referee.tap("Change");
  await referee.tap(/^Like character generation/);
  await expect(referee.page.getByText("leaves no room for Experience Points")).toBeVisible({
    timeout: 30_000,
  });
  await referee.tap("Close");
  await referee.page.getByLabel(/^Book 2/).uncheck();
  await expect(referee.page.getByRole("button", { name: "Create, and add the party" })).toBeEnabled();
  await referee.tap("Change");
  await referee.tap(/^Steady/);
  await expect(referee.page.getByText("Dearer levels")).toBeVisible({ timeout: 30_000 });
  await referee.tap("Adopt: Dearer levels");
  await referee.sees(/Each PC gains a level about every (15|17|21) evenings/);
  await referee.tap("Create, and add the party");
  await referee.tap("History");
  await referee.sees(/Cost of a new skill: \d+ \(was 3\).*Aiming at a level about every 17 evenings/);

  await referee.tap("Rules");
  await referee.sees(/Cost of a new skill from 3 to \d+/);
  await referee.sees("Vacc Suit +4 a level");
  await referee.tap("Change");
  await referee.tap(/^Lively/);
  await expect(referee.page.getByText("Cheaper levels")).toBeVisible({ timeout: 30_000 });
  await expect(referee.page.getByRole("dialog")).toContainText(/Cost of a new skill from \d+ to \d+/);
  await referee.tap("Adopt: Cheaper levels");
  await referee.sees(/Each PC gains a level about every [3-5] evenings/);
  await referee.tap("Change");
  await referee.tap(/^As written/);
  await referee.tap("Adopt: As written");
  await referee.sees(/Each PC gains a level about every (evening|2 evenings)/);
  await referee.lacks("Changed at this table");

  await referee.tap("All settings");
  await referee.type("Find a setting", "unskilled");
  await referee.sees("DM when unskilled");
  await referee.lacks("Cost of a new skill");
});
