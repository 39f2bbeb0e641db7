import { expect, test } from "./table.js";

test("a 33-year-old goes through a programme, an aging throw and a renewal", async ({ table }) => {
  await table.sample();
  await table.play({
    type: "character.add",
    name: "Mara Voss",
    upp: "777777",
    age: 33,
    birthday: 360,
    skills: { Pilot: 1, Admin: 2, Steward: 1 },
  });
  for (const character of ["Ilsa Varen", "Tomas Okonkwo", "Dr Senna Rhee", "Kade Marrow"])
    await table.play({ type: "character.edit", character, status: "retired", reason: "a test" });
  const referee = await table.laptop();
  await referee.tap(/^The Far Margin/);
  await referee.tap("Rules");
  await referee.tap("All settings");
  await referee.tick("Run Book 2 Programmes");
  await referee.page.getByRole("group", { name: "Aging" }).getByRole("button", { name: "On" }).click();
  await referee.tap("Save");
  await referee.sees("Aging: on (was off)");

  await referee.tap("Table");
  await referee.tap(/^Begin the skills programme/);
  await referee.tap("Remove Pilot");
  await referee.tap("Steward");
  await referee.sees("+1 to Administration and Steward");
  await referee.dice(4, 4);
  await referee.result("Steward rises to 2");
  await referee.sees("Term 1, day 0");

  await referee.tap("Table");
  await referee.tap("Further…");
  await referee.type("By days", "1460");
  await referee.tap("Confirm");
  await referee.sees("Mara Voss has an aging throw due");
  await referee.tap(/^Throw for aging at 34/);
  await referee.dice(1, 2, 6, 6, 6, 6);
  await referee.result("STR falls to 6");
  await referee.tap(/^Continue to/);
  await referee.tap(/^Renew the skills programme/);
  await referee.dice(5, 3);
  await referee.result("renews the skills programme");

  await referee.sees("Term 2, day 0");
  await referee.tap("Character menu");
  await referee.tap("Print the sheet");
  await expect(referee.page.locator(".paper")).toContainText(
    /677777.*skills programme until.*Steward2.*programme \+1/,
  );
});
