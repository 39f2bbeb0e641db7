import { expect, test } from "./table.js";

const sheetOf = async (table, id, name) =>
  (await table.call("GET", `/campaigns/${id}`)).body.snapshot.characters.find((some) => some.name === name);

test("a Mongoose psion throws with a boon, and studies eight weeks to the right level", async ({ table }) => {
  const referee = await table.laptop();
  const { page } = referee;

  await test.step("the edition's own way to advance is chosen by name", async () => {
    await referee.tap("New campaign");
    await referee.type("Name", "Reach");
    await page.getByLabel(/^Mongoose/).check();
    await expect(page.getByLabel(/^Study periods/)).toBeChecked();
    await referee.lacks("Book 2 programmes");
    await referee.sees(/Each PC gains a level about every \d+ evenings/);
    await referee.tap("Create, and add the party");
  });

  await test.step("the form takes PSI and specialities", async () => {
    await referee.tap("Fill in a form instead");
    await referee.type("Name", "Oris");
    await referee.type("UPP", "797797");
    await referee.type("PSI", "12");
    for (const [typed, skill] of [
      ["pilot small", "Pilot (small craft)"],
      ["telep", "Telepathy"],
    ]) {
      await referee.type("Add a skill", typed);
      await referee.tap(skill);
    }
    await referee.tap("Confirm");
    await referee.settles();
    await referee.tap("Table");
  });

  await test.step("a boon keeps the better two of three real dice", async () => {
    await referee.tap(/^Telepathy/);
    await expect(page.getByRole("combobox", { name: "Attribute" }).locator(":checked")).toHaveText(
      "PSI 12, DM +2",
    );
    await referee.tap("boon");
    await referee.sees("tap die 1 of 3");
    await referee.dice(4, 1, 3);
    await expect(page.locator(".result").getByLabel("Dice: 4, 1, 3, with the 1 dropped")).toBeVisible();
    await expect(page.locator(".result .effect")).toHaveText("Effect +2");
    await referee.tap("Done");
  });

  await test.step("study asks for the speciality, which rises from its implied 0", async () => {
    await referee.tap("A week in jump");
    await referee.tap(/^Oris/);
    await referee.type("Find a skill or attribute", "Pilot");
    await referee.tap("Pilot");
    await referee.sees("Which speciality of Pilot?");
    await expect(page.getByRole("button", { name: "Keep" })).toBeDisabled();
    await referee.tap("Pilot (spacecraft)");
    await referee.tap("Keep");
    await referee.settles();
    await referee.tap("Real dice");
    await referee.tap("4 weeks");
    await referee.sees("4 of 8 weeks");
    await referee.sees("to 029-1105");
    await expect(page.getByRole("button", { name: "4 weeks", exact: true })).toBeEnabled();
    await referee.tap("4 weeks");
    await referee.dice(3, 4);
    await referee.result("Pilot (spacecraft)-1");
    await referee.sees("to 057-1105");
  });

  const { skills, further } = await sheetOf(table, "reach", "Oris");
  expect(skills).toEqual({ "Pilot (small craft)": 1, "Pilot (spacecraft)": 1, Telepathy: 1 });
  expect(further).toEqual({ PSI: 12 });
});

test("in the Mongoose sample, no week or point goes to a group that cannot rise", { tag: "@both" }, async ({
  table,
}) => {
  const referee = await table.laptop();
  const { page } = referee;
  const play = async (command) =>
    expect((await table.call("POST", "/campaigns/the-quiet-ledger/commands", command)).body.ok).toBe(true);
  await referee.tap("Try the Mongoose sample");
  await referee.sees("The party");

  await test.step("Tallies move the points to a speciality", async () => {
    await referee.tap("Tallies");
    await page.getByLabel(/^Dunya Kesh: successes, Drive$/i).fill("1");
    await referee.tap("Drive (wheel)");
    await referee.tap("Save 1 change");
    await referee.sees("1 change is saved");
    await referee.tap("Table");
  });

  await test.step("the weeks stop once a group has reached level 0", async () => {
    const study = { character: "Corvin Ashe", trait: "Tactics" };
    await play({ type: "week.choose", activity: "own.Study", ...study });
    await play({ type: "own.earn", way: "Study", times: 8, dice: [6, 6], ...study });
    await referee.tap("A week in jump");
    await referee.tap("1 week");
    await referee.tap("Tactics (naval)");
    await referee.tap("Keep");
    await referee.settles();
    expect((await table.call("GET", "/campaigns/the-quiet-ledger")).body.snapshot.date).toBe("092-1105");
    await referee.tap("Table");
  });

  await test.step("a plan is for a speciality", async () => {
    await referee.tap("Throw Gun Combat 0 for Maren Tull");
    await referee.tap("Plan ahead");
    await referee.tap("Gun Combat (energy)");
    await referee.sees("Maren Tull has it at 0");
    await referee.tap("Table");
  });

  await test.step("aging losses fall where the player chooses, and care ends the crisis", async () => {
    await play({ type: "settings.change", settings: { aging: true } });
    await play({
      type: "character.edit",
      character: "Oris Vael",
      upp: "178AA6",
      age: 33,
      birthday: 93,
      reason: "a test",
    });
    await referee.tap("+1 day");
    await referee.tap(/^Throw for aging at 34/);
    await page.getByLabel("Loses first").selectOption("STR");
    await expect(page.getByLabel("Loses third")).toHaveValue("END");
    await referee.dice(2, 2);
    await referee.result("STR falls to 0");
    await referee.tap(/^Pay for care/);
    await referee.tap("Confirm");
    await referee.sees("STR is back at 1");
  });

  await test.step("editing a sheet changes PSI", async () => {
    await referee.tap(/^Oris Vael/);
    await expect(referee.page.getByRole("img", { name: "5 of 8 weeks" }).first()).toBeVisible();
    await referee.tap("Character menu");
    await referee.tap("Edit the sheet");
    await referee.type("PSI", "11");
    await referee.tap("Confirm");
    await referee.sees("PSI 11");
  });
});
