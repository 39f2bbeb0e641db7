import { expect, PARTY, startCampaign, test, vote } from "./table.js";

test("the same evening on one laptop, with real dice and a passed ballot", { tag: "@both" }, async ({
  table,
}) => {
  const referee = await table.laptop();
  await startCampaign(referee, `${PARTY}\nWren Adair 777777 Age 22 Birthday 300\nSteward-1`);

  await test.step("the first throw starts a session, and takes a tap for each die", async () => {
    await referee.tap(/^Ilsa Varen/);
    const taps = await referee.tapsFor(async () => {
      await referee.tap(/^Pilot/);
      await referee.tap("Raise Target");
      await referee.dice(6, 6);
    });
    expect(taps).toBeLessThanOrEqual(2 + 2);
    await referee.result("6+6, Pilot +2 = 14 against 9+");
    await referee.tap(/^Pilot/);
    await expect(referee.page.getByRole("spinbutton", { name: "Target" })).toHaveValue("9");
    await referee.page.keyboard.press("Escape");
  });

  await test.step("boxcars take three taps from the table", async () => {
    await referee.tap("Table");
    const taps = await referee.tapsFor(async () => {
      await referee.tap(/^Ilsa Varen/);
      await referee.tap(/^Pilot/);
      await referee.tap("Just record boxcars");
    });
    expect(taps).toBe(3);
    await referee.result("earns 1 LP in Pilot, and has 2");
  });

  await test.step("a misspelt skill is questioned before it is watched", async () => {
    await referee.tap("Kade Marrow");
    await referee.tap("Another skill");
    await referee.type("Find a skill", "Medcial");
    await referee.sees("Did you mean Medical?");
    await referee.tap("Medical");
    await referee.tap("Watch");
    await referee.type("Mentor", "Dr Senna Rhee");
    await referee.tick("The mentor is really teaching");
    await referee.dice(2, 2);
    await referee.result("gains 1 inspiration in Medical");
  });

  await test.step("a shield marks a candidate for Sacrifice", async () => {
    await referee.tap("Character menu");
    await referee.tap("Give or take XP");
    await referee.type("XP", "1");
    await referee.type("Reason (optional)", "Earned on paper");
    await referee.tap("Confirm");
    await referee.settles();
    await referee.tap("Character menu");
    await referee.tap("Tempt fate against damage");
    await referee.type("Damage rolled", "9");
    await referee.type("To shield", "Ilsa Varen");
    await referee.dice(5);
    await referee.result("9 damage less 5 leaves 4");
    await referee.tap("Table");
    await referee.tap("End the evening");
    await referee.sees("Shielded Ilsa Varen");
    await referee.tick("Sacrifice for Kade Marrow");
  });

  await test.step("the laptop goes round, and two vote on paper", async () => {
    await referee.tap("Next: Ballot");
    await referee.tap("Open the ballot");
    for (const [voter, choice] of [
      ["Ilsa Varen", "Kade Marrow"],
      ["Tomas Okonkwo", "Ilsa Varen"],
      ["Kade Marrow", "Wren Adair"],
    ]) {
      await referee.tap(`Vote here: ${voter}`);
      await expect(referee.page.getByRole("radio", { checked: true })).toHaveCount(0);
      await vote(referee, choice);
    }
    await referee.unfold("Count paper slips");
    await referee.type("Slips for Kade Marrow", "2");
    await referee.tap("Close the ballot");
    await referee.tap("Close the ballot");
    await referee.sees("Kade Marrow earns 3 XP for Survival, Sacrifice and MVP");
    await referee.tap("Give the awards");
  });

  await test.step("mending an award needs no new vote", async () => {
    await referee.sees("The awards are given");
    await referee.tap("Awards");
    await referee.tap("Undo and fix");
    await referee.tick("Fun for Kade Marrow");
    await referee.sees("Kade Marrow earns 4 XP for Survival, Fun, Sacrifice and MVP");
    await referee.tap("Give the awards");
    await referee.sees("The awards are given");
    await referee.tap("Finish");
    await referee.tap("Back to the table");
  });

  await test.step("a failed improvement is rescued by fate in the next session", async () => {
    await referee.tap("Start session 2");
    await referee.sees("Game session 2 starts");
    await referee.tap(/^Kade Marrow/);
    await referee.tap(/^Learn Medical/);
    await referee.dice(2, 3);
    await referee.tap(/^Tempt fate on raising Medical/);
    await referee.dice(2);
    await referee.result("raises Medical to 1 for 3 XP");
  });

  await test.step("the review is thrown on the table, and all is undone back to the jump", async () => {
    await referee.tap("Table");
    await referee.tap("Further…");
    await referee.type("By days", "199");
    await referee.tap("Confirm");
    await referee.settles();
    await referee.tap(/^Review: raise Pilot to 3/);
    await referee.dice(1, 1);
    await referee.result("raises Pilot to 3");
    await referee.tap("History");
    await referee.type("Search", "days pass");
    await expect(referee.page.locator(".entry")).toHaveCount(1);
    await referee.tap(/^Undo back to here/);
    await referee.sees("raises Pilot to 3");
    await referee.tap("Undo them all");
    await expect(referee.page.locator(".undone")).toContainText("142 days pass");
    await expect(referee.page.getByRole("banner")).toContainText("001-1105");
  });
});

test("the referee's corrections, courses and house rules", async ({ table }) => {
  await table.sample();
  const referee = await table.laptop();
  await referee.tap(/^The Far Margin/);
  await referee.tap(/^Tomas Okonkwo/);
  async function submit(button, fill, expected) {
    await referee.tap("Character menu");
    await referee.tap(button);
    await fill();
    await referee.tap("Confirm");
    await referee.settles();
    await expect(referee.page.locator(".news")).toContainText(expected);
  }
  const withReason = (fill) => () => fill().then(() => referee.type("Reason (optional)", "a test"));

  await submit(
    "Edit the sheet",
    withReason(async () => {
      await referee.type("Age", "40");
      await referee.tap("Remove Shotgun");
      await referee.tap("Raise Mechanical");
      await table.play({
        type: "xp.improve",
        character: "Tomas Okonkwo",
        trait: "Electronics",
        dice: [5, 5],
      });
    }),
    "changes age from 31 to 40, Mechanical from 1 to 2 and Shotgun from 1 to none",
  );
  await submit(
    "Enrol in a course",
    async () => {
      await referee.tap("EDU");
      await referee.type("Days", "30");
      await referee.type("Inspiration it gives", "2");
      await referee.type("LP it gives", "3");
    },
    "It is worth 2 inspiration. It is worth 3 LP.",
  );
  await submit("Drop a course", () => referee.tap("EDU"), "drops a course in EDU");
  await submit(
    "Lock or unlock",
    withReason(() => referee.tap("Mechanical")),
    "Mechanical is open again",
  );
  await submit(
    "Name a mentor",
    () => referee.tap("Electronics").then(() => referee.type("Mentor", "A robot")),
    "A robot becomes",
  );

  await referee.tap("Rules");
  await referee.tap("All settings");
  await referee.type("Cost of a new skill", "5");
  await referee.page
    .getByRole("group", { name: "LP carry over" })
    .getByRole("button", { name: "Off" })
    .click();
  await referee.sees("Cost of a new skill: 5 (was 3). LP carry over: off (was on).");
  await referee.tap("Save");
  await referee.sees("changed from 3");
});
