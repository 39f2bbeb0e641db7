import { readFileSync } from "node:fs";
import { expect, PARTY, test } from "./table.js";

test("a rule goes from a post to the table, is played, and travels as a file", { tag: "@both" }, async ({
  table,
}) => {
  const referee = await table.laptop();
  const { page } = referee;
  await referee.tap("New campaign");
  await referee.type("Name", "Spinward Run");
  for (const system of [/^Experience Points/, /^Learning Points/]) await page.getByLabel(system).uncheck();
  await page.getByLabel(/^The Table's Own Rule/).check();
  await referee.tap("Create, and write the rule");

  await test.step("a mistake is marked where it is, and outlasts a reload", async () => {
    await referee.tap(/^Session points/);
    await referee.type("Its points are called", "marks");
    await referee.type("A skill level costs", "sougth");
    await page.reload();
    await referee.tap("Play by this rule");
    await expect(page.getByLabel("A skill level costs")).toBeFocused();
    await referee.sees('Did you mean "sought"?');
    await referee.type("A skill level costs", "sought");
    await referee.sees("A skill level costs (in marks) the new level");
    await referee.sees(/a typical PC gains \d+ skill levels/);
    await referee.type("Only if (optional)", "sought <= 4");
    await referee.sees("no attribute in the table of prices can rise");
    expect(await referee.barriers()).toEqual([]);
    await referee.type("Only if (optional)", "");
  });

  await test.step("a throw that is switched off and on again keeps its typing", async () => {
    const rises = page.getByLabel("A trait rises");
    await rises.selectOption("attempt");
    await referee.type("Target", "9+");
    await referee.sees("throw 2D for 9 or more");
    await rises.selectOption("bought");
    await rises.selectOption("attempt");
    await expect(page.getByLabel("Target")).toHaveValue("9+");
    await rises.selectOption("bought");
  });

  await test.step("it is saved to a file, and opened from it", async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      referee.tap("Save the rule to a file"),
    ]);
    await referee.tap(/^Practice/);
    await referee.sees("Bring it back");
    const buffer = readFileSync(await download.path());
    await page
      .locator('input[type="file"]')
      .setInputFiles({ name: "rule.yaml", mimeType: "text/yaml", buffer });
    await expect(page.getByLabel("Its points are called")).toHaveValue("marks");
    await referee.tap("Play by this rule");
  });

  await referee.type("Stat lines or notes", PARTY);
  await referee.tap(/^Add \d+ characters$/);
  await referee.tap("End the evening");
  await page.getByLabel("Shone for Kade Marrow").check();
  await referee.tap("Give the awards");
  await referee.sees("The awards are given");
  await referee.tap("Awards");
  await referee.sees("Kade Marrow earns 1 mark for Shone, and has 2.");
  await referee.tap("Table");
  await referee.tap(/^Kade Marrow/);
  await referee.tap(/^Buy Gunnery 2/);
  await referee.tap("Confirm");
  await referee.result("Kade Marrow raises Gunnery to 2 for 2 marks");
});

test("a rule by trait joins the episode's one entry, the week in jump and the tallies", async ({ table }) => {
  await table.sample();
  const earn = [
    { name: "It mattered", when: "episode" },
    { name: "Study", when: "week", every: 8 },
  ];
  const rule = { name: "Ticks", points: "ticks", pool: "per-trait", earn, price: { skill: 9 } };
  await table.play({ type: "settings.change", systems: ["xp", "own"], settings: { "own.rule": rule } });
  const referee = await table.laptop();
  await referee.tap(/^The Far Margin/);
  await table.play({ type: "session.start" });
  await referee.tap("End the evening");
  await referee.tap("It mattered for Ilsa Varen: Pilot");
  await referee.tap(/^Give the awards/);
  await referee.sees("The awards are given");
  await referee.tap("Awards");
  await referee.sees(/Episode 6 ends.*Ilsa Varen earns 1 tick in Pilot/s);
  expect(await table.entries("episode.end")).toHaveLength(1);

  await referee.tap("Table");
  await referee.tap("A week in jump");
  await referee.tap(/^Ilsa Varen/);
  await referee.tap("Study");
  await referee.tap("Navigation");
  await referee.tap("Keep");
  await referee.tap("4 weeks");
  await referee.sees(/Navigation × Study 0.→.4/);
  await referee.tap("Table");
  await referee.tap("Tallies");
  await referee.type("Ilsa Varen: Study, of 8, Navigation", "7");
  await referee.tap("Save 1 change");
  await expect
    .poll(async () => (await table.entries("batch")).at(-1).text)
    .toContain("Study in Navigation is now 7");
});

test("a point each session, and one raise between adventures, is entered in the editor and enforced", async ({
  table,
}) => {
  await table.sample();
  await table.play({ type: "settings.change", systems: ["own"] });
  const referee = await table.laptop();
  const { page } = referee;
  await referee.tap(/^The Far Margin/);
  await referee.tap("Rules");
  await referee.tap("Edit the rule");
  await referee.tap(/^Session points/);
  const [first, second] = [1, 2].map((place) => page.getByRole("group", { name: `Way ${place}` }));
  await first.getByLabel("Earned").selectOption("session");
  await second.getByLabel("Earned").selectOption("throw");
  await second.getByLabel("If", { exact: true }).fill("effect < 0");
  await referee.type("A skill level costs", "3 * sought");
  await page.getByLabel("Limit how often a character rises").check();
  await referee.sees("earns 1 point if the throw fails");
  await referee.tap("Play by this rule");
  await referee.sees("The table plays by Session points");

  const character = "Ilsa Varen";
  await table.play(
    { type: "session.start" },
    { type: "throw", character, skill: "Pilot", target: 15, dice: [1, 2] },
  );
  await referee.tap("Table");
  await referee.tap("End the evening");
  await referee.sees("Ilsa Varen earns 1 point for Played, and has 2.");
  await referee.tap("Finish");
  await referee.tap("Back to the table");
  await table.play(
    { type: "own.grant", character, points: 30 },
    { type: "own.buy", character, trait: "Pilot" },
  );
  await referee.tap(/^Ilsa Varen/);
  await referee.tap(/^Buy Pilot.*not yet/);
  await referee.sees("The rule allows 1 rise in each episode");
});
