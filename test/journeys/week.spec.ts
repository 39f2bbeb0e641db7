import { expect, PARTY, startCampaign, test } from "./table.js";

const CAMPAIGN = "/campaigns/spinward-run";
const WEEK = "/c/spinward-run/week";
const COURSE = { character: "Ilsa Varen", trait: "Computer" };
const STUDIES = {
  "Tomas Okonkwo": { trait: "Pilot", mentor: "Ilsa Varen" },
  "Dr Senna Rhee": { trait: "Rifle", mentor: "Kade Marrow" },
  "Kade Marrow": { trait: "Engineering", mentor: "Tomas Okonkwo" },
};

/** Four PCs on 001-1105, of whom three have something to watch. */
async function aboard(table) {
  const referee = await table.laptop();
  await startCampaign(referee, PARTY);
  for (const [name, fields] of Object.entries(STUDIES))
    await table.call("POST", `${CAMPAIGN}/commands`, {
      type: "week.choose",
      character: name,
      activity: "xp.watch",
      ...fields,
    });
  return {
    referee,
    async play(command) {
      expect((await table.call("POST", `${CAMPAIGN}/commands`, command)).body).toMatchObject({ ok: true });
    },
    /** How many throws each week that stands has had, and the date. */
    async stands(throws, date) {
      const read = async () => {
        const weeks = (await table.call("GET", `${CAMPAIGN}/history?type=week.play`)).body;
        const { snapshot } = (await table.call("GET", CAMPAIGN)).body;
        return [
          weeks
            .filter(({ undoneBy, rolls }) => !undoneBy && rolls.length > 0)
            .map(({ rolls }) => rolls.length),
          snapshot.date,
        ];
      };
      await expect.poll(read).toEqual([throws, date]);
    },
  };
}

test("four PCs study as last time in 2 actions, and the dice if they are real", async ({ table }) => {
  const { referee, play, stands } = await aboard(table);
  await referee.tap("A week in jump");
  await referee.tap(/^Ilsa Varen/);
  await referee.tap("Is taught");
  await referee.type("Find a skill or attribute", "Medical");
  await referee.tap("Medical");
  await referee.type("Mentor", "Dr Senna Rhee");
  //SHOT edit
  await referee.tap("Keep");
  await referee.sees("Is taught Medical · Dr Senna Rhee");

  const other = await table.laptop({ path: "/c/spinward-run" });
  const week = async () => {
    await other.tap("A week in jump");
    await other.tap("1 week");
  };
  expect(await other.tapsFor(week)).toBe(2);
  await stands([4], "008-1105");
  await other.tap("Undo");
  await stands([], "001-1105");

  await other.tap("Real dice");
  await other.tap("Table");
  const withDice = async () => {
    await week();
    await other.dice(6, 6, 1, 1, 6, 5, 1, 2);
  };
  expect(await other.tapsFor(withDice)).toBe(2 + 8);
  await stands([4], "008-1105");
  const outcomes = other.page.locator(".week-outcome");
  await expect(outcomes).toHaveText([
    /Medical inspiration 0\s→\s1/,
    /No change/,
    /Rifle inspiration/,
    /No change/,
  ]);
  await expect(outcomes.nth(2).getByRole("img")).toHaveAccessibleName("Dice: 6, 5");

  await test.step("dice that are called off change nothing", async () => {
    await other.tap("4 weeks");
    await other.dice(6, 6, 6);
    //SHOT dice
    await other.tap("Close");
    await stands([4], "008-1105");
  });

  await test.step("a refused row sits out, and a double tap passes one week", async () => {
    await play({ type: "character.edit", character: "Kade Marrow", status: "dead" });
    await other.sees(/Sits out\. Kade Marrow/);
    await other.tap("Boxcars rolls");
    await other.tapsAgain("1 week");
    await stands([4, 2], "015-1105");
    await other.sees("Sat out the week");
  });
});

test("4 weeks stop for what falls due, and go on without throwing a week again", { tag: "@both" }, async ({
  table,
}) => {
  const { referee, play, stands } = await aboard(table);
  await play({ type: "settings.change", settings: { "xp.watchDays": 14 } });
  await play({ type: "course.enrol", ...COURSE, days: 17, lp: { graded: true } });
  await referee.tap("A week in jump");
  await referee.tap("4 weeks");
  await referee.sees("Due before time can move");
  await stands([3, 3], "018-1105");
  //SHOT due
  await play({ type: "lp.grade", ...COURSE });
  await referee.page.reload();
  await referee.tap("Go on to 029-1105");
  await stands([3, 3], "029-1105");
  await referee.sees("Sat out 2 of 4 weeks");
  //SHOT done
  await referee.tap("Undo…");
  await referee.tap("Undo them all");
  await stands([], "001-1105");
});

test("a lost reply neither throws nor passes a week twice", async ({ table }) => {
  const { stands } = await aboard(table);
  const line = await table.line();
  const referee = await table.laptop({ at: line.site, path: WEEK });
  async function loseReply(throws, date) {
    line.spoil("drop");
    await referee.tap("1 week");
    await referee.sees("Still trying");
    await stands(throws, date);
  }
  await loseReply([3], "008-1105");
  line.mend();
  await referee.hasSent();
  await stands([3], "008-1105");

  await loseReply([3, 3], "015-1105");
  await referee.page.reload();
  line.mend();
  await referee.tap("Done");
  await referee.sees("From 008-1105 to 015-1105");
  await stands([3, 3], "015-1105");
});
