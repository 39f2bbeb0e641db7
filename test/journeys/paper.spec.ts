import { workbook } from "../support/workbook.mjs";
import { expect, test } from "./table.js";

async function pagesOnPaper({ page }) {
  const counts = [];
  for (const format of ["A4", "Letter"])
    counts.push((await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length);
  return counts;
}

test("a dropped spreadsheet becomes a printed sheet", { tag: "@both" }, async ({ table }) => {
  const referee = await table.laptop();
  await referee.tap("New campaign");
  await referee.type("Name", "Spinward Run");
  await referee.tap("Create, and add the party");
  const crew = workbook([
    ["The crew"],
    ["Name", "UPP", "Age", "XP", "Skills"],
    ["Ayla", 91835, 34, 4, "Piolt-2"],
    ["Guard", "777777", 22, "", "Rifle-1"],
    ["Extra", "555555"],
  ]);
  const dataTransfer = await referee.page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "crew.xlsx"));
      return transfer;
    },
    [...crew],
  );
  await referee.page.getByLabel("Stat lines or notes").dispatchEvent("drop", { dataTransfer });

  await referee.sees("can only have been 091835");
  await referee.tap("Make it Pilot");
  for (const [name, role] of [
    ["Guard", "NPC"],
    ["Extra", "Skip"],
  ])
    await referee.page
      .getByRole("group", { name: `Role of ${name}` })
      .getByRole("button", { name: role })
      .click();
  await referee.tap("Roll missing birthdays");
  await referee.tap("Add 2 characters");
  await expect(referee.page.locator(".news").getByRole("button", { name: "Undo entry 2" })).toBeVisible();
  await referee.sees("NPCs (1)");

  await referee.tap("Character menu");
  await referee.tap("Print the sheet");
  await expect(referee.page.locator(".paper")).toContainText(/Ayla.*091835.*XP4.*Pilot2/);
  const dex = referee.page.getByRole("row", { name: /^DEX/ });
  await expect(dex.locator(".boxes").last().locator("i")).toHaveCount(12);
  expect(await pagesOnPaper(referee)).toEqual([1, 1]);
});

test("the fullest sheet and the house rules each fit one page", async ({ table }) => {
  await table.sample();
  const skills = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, number) => [`Obscure lore ${number}`, 1]));
  const { body: systems } = await table.call("GET", "/systems");
  await table.play(
    { type: "settings.change", systems: systems.map(({ id }) => id) },
    {
      type: "character.edit",
      character: "Ilsa Varen",
      name: "Ilsa Varen ".repeat(10),
      skills: skills(196),
      reason: "a test",
    },
    { type: "character.edit", character: "Kade Marrow", skills: skills(14), reason: "a test" },
    { type: "character.edit", character: "Tomas Okonkwo", skills: skills(24), reason: "a test" },
    ...Object.keys(skills(24)).flatMap((trait) => [
      { type: "xp.inspire", character: "Tomas Okonkwo", trait, points: 2, reason: "a test" },
      { type: "xp.lock", character: "Tomas Okonkwo", trait, until: "001-1200", reason: "a test" },
    ]),
  );
  const referee = await table.laptop();
  await referee.tap(/^The Far Margin/);
  await referee.tap("Files");
  await referee.tap("A sheet for each PC");
  await referee.sees(/Further skills.*lore 9-1 \(2 inspiration, locked until 001-1200/);
  expect(await pagesOnPaper(referee)).toEqual([4, 4]);
  await referee.tap("Index cards");
  await referee.sees(/^Also: Obscure lore/);
  expect(await pagesOnPaper(referee)).toEqual([1, 1]);
  await referee.tap("Rules");
  await referee.tap("Print");
  await referee.sees("differs from the default");
  expect(await pagesOnPaper(referee)).toEqual([1, 1]);
});

test("a downloaded campaign opens again as a campaign of its own", { tag: "@both" }, async ({ table }) => {
  await table.sample();
  const referee = await table.laptop();
  await referee.tap(/^The Far Margin/);
  await referee.tap("Files");
  const download = await referee.downloads("The whole campaign");
  expect(download.suggestedFilename()).toBe("the-far-margin.jsonl");
  await referee.tap("Boxcars: all campaigns");
  await referee.opens(await download.path());
  await referee.sees("already has everything");
  await referee.tap("Keep both");
  await expect(referee.page).toHaveURL(/the-far-margin-2$/);
  await referee.sees("Misjump");
});
