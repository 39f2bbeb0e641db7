import { expect, test } from "./table.js";

const TABLE = "/c/the-far-margin";

test("warnings come before the throw, and a blocked undo shows the way on", async ({ table }) => {
  await table.sample();
  const referee = await table.laptop({ path: TABLE });
  const { page } = referee;
  const field = (name) => page.getByRole("spinbutton", { name, exact: true });
  await referee.tap(/^Ilsa Varen/);

  await test.step("an improvement with no session open", async () => {
    await referee.tap(/^Raise Pilot/);
    await referee.sees("fate cannot be tempted on it.");
    await referee.tap("Close");
  });

  await test.step("a DM is not carried on, and an attribute stays a roll-under", async () => {
    await referee.tap(/^Pilot/);
    await referee.type("DM", "2");
    await referee.dice(1, 2);
    await referee.result("DM +2");
    await referee.tap(/^Pilot/);
    await expect(field("DM")).toHaveValue("");
    await referee.tap("Close");
    await referee.tap(/^STR/);
    const score = Number(await field("Target").getAttribute("placeholder"));
    await referee.tap("Raise Target");
    await expect(field("Target")).toHaveValue(`${score + 1}`);
    await referee.dice(1, 2);
    await referee.result("succeeds at STR");
  });

  await test.step("a name near another is questioned", async () => {
    await referee.tap("Another skill");
    await referee.type("Find a skill", "Strenght");
    await referee.tap(/^Use “Strenght”/);
    await referee.tap("I meant STR");
    await referee.tap("Watch");
    await referee.type("Mentor", "Kade");
    await referee.sees("someone outside the campaign");
    await referee.tap("I meant Kade Marrow");
    await referee.lacks("someone outside the campaign");
    await referee.dice(5, 5);
    await referee.result("is coached in STR by Kade Marrow");
  });

  await test.step("a blocked undo", async () => {
    const [[first], [lesson]] = [await table.entries("throw"), await table.entries("xp.observe")];
    await referee.tap("History");
    await referee.tap(`Undo entry ${first.entry}`);
    await expect(page.getByRole("dialog")).toContainText(/coached in STR.*harmless way.*Reverse/);
    await referee.tap(`Show #${lesson.entry} in History`);
    await expect(page.locator(".entry")).toHaveText([/coached in STR/]);
  });

  await test.step("a number field can be emptied", async () => {
    await referee.tap("Rules");
    await referee.tap("All settings");
    await field("Medical").press("End");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("2");
    await expect(field("Medical")).toHaveValue("2");
  });
});

test("awards that were reversed have no Undo", async ({ table }) => {
  await table.sample();
  await table.play({ type: "session.start" }, { type: "xp.episode" });
  const [{ entry }] = await table.entries("xp.episode");
  await table.play({ type: "reverse", entry });
  const referee = await table.laptop({ path: `${TABLE}/evening` });
  await referee.sees("These awards were taken back");
  await referee.lacks("Undo and fix");
});

test("Roll goes from an open form when improvements are closed", async ({ table }) => {
  const ann = await table.phone((await table.sample({ Ann: "Ilsa Varen" }))[0]);
  await ann.tap(/^Raise Pilot/);
  await ann.sees("Roll 2D");
  await table.call("PATCH", "/campaigns/the-far-margin/switches", { improvementsOpen: false });
  await expect(ann.page.getByRole("dialog")).toContainText("closed improvements");
  await ann.lacks("Roll 2D");
});
