import { expect, test, vote } from "./table.js";

const [PAGES, API] = ["/c/the-far-margin", "/campaigns/the-far-margin"];
const RULE = {
  ...{ name: "Marks", points: "marks", pool: "shared", price: { skill: 9 } },
  earn: [
    { name: "Played", when: "episode" },
    { name: "Shone", when: "episode" },
    { name: "Study", when: "week", every: 8 },
  ],
};
const ownRule = (...systems) => ({ type: "settings.change", systems, settings: { "own.rule": RULE } });
const view = async (table) => (await table.call("GET", API)).body;

test("ticks follow a renamed PC, and the MVP follows a ballot closed elsewhere", async ({ table }) => {
  await table.sample();
  await table.play({ type: "session.start" });
  const referee = await table.laptop({ path: `${PAGES}/evening` });
  await referee.tick("Fun for Kade Marrow");
  await referee.tick("MVP for Ilsa Varen");
  await table.play({ type: "character.edit", character: "Kade Marrow", name: "Kade Vance" });
  await referee.sees("Kade Vance earns 2 XP for Survival and Fun");
  await table.call("POST", `${API}/ballot`, { characters: ["Kade Vance", "Ilsa Varen"] });
  await table.call("POST", `${API}/ballot/closing`, { slips: { "Kade Vance": 2 } });
  await referee.sees("Kade Vance earns 3 XP for Survival, Fun and MVP");
  await referee.sees("Ilsa Varen earns 1 XP for Survival,");
});

for (const [system, usual, other] of [
  ["xp", "Survival", "Fun"],
  ["own", "Played", "Shone"],
])
  test(`the awards of ${system} are not offered twice for one evening`, async ({ table }) => {
    await table.sample();
    await table.play(ownRule(system), { type: "session.start" });
    const referee = await table.laptop({ path: `${PAGES}/evening` });
    const ticked = referee.page.getByRole("checkbox", { checked: true });
    await referee.tick(`${other} for Kade Marrow`);
    await referee.tap(/^Give the awards/);
    await referee.sees("The awards are given");
    await referee.tap("Table");
    await referee.tap("End the evening");
    await referee.sees("Undo and fix");
    await expect(ticked).toHaveCount(0);
    await referee.sees("No game session has been played since");
    await referee.lacks("Give the awards");
    await referee.tap("This is a new episode");
    await expect(referee.page.getByLabel(`${usual} for Kade Marrow`)).toBeChecked();
  });

test("a rule is played under the systems that Rules shows", async ({ table }) => {
  await table.sample();
  const referee = await table.laptop({ path: `${PAGES}/rules/settings` });
  for (const system of ["Experience Points", "Learning Points", "The Table's Own Rule"])
    await referee.tick(`Run ${system}`);
  await referee.tap("Edit the rule");
  await referee.tap("Play by this rule");
  await referee.sees("The table plays by");
  expect((await view(table)).snapshot.systems).toEqual(["own"]);
  await expect(referee.page.getByLabel("Unsaved changes")).toHaveCount(0);
});

test("a renamed way keeps its counts, its ticks and those who study by it", async ({ table }) => {
  await table.sample();
  await table.play(ownRule("own"), { type: "own.earn", character: "Kade Marrow", way: "Study", times: 5 });
  await table.play({ type: "week.choose", character: "Kade Marrow", activity: "own.Study" });
  await table.play({ type: "session.start" });
  const referee = await table.laptop({ path: `${PAGES}/evening` });
  await referee.tick("Shone for Kade Marrow");
  await referee.tap("Rules");
  await referee.tap("Edit the rule");
  const names = referee.page.getByLabel("Called", { exact: true });
  await names.nth(1).fill("Good play");
  await names.nth(2).fill("Reading");
  await table.play({ type: "settings.change", settings: { "own.rule": { ...RULE, points: "stars" } } });
  await expect(referee.page.getByLabel("Its points are called")).toHaveValue("stars");
  await referee.tap("Play by this rule");
  await referee.sees("The table plays by");
  await referee.tap("Table");
  await referee.tap("End the evening");
  await referee.sees("Kade Marrow earns 1 star for Good play");
  await referee.tap("Table");
  await referee.tap("A week in jump");
  await referee.tap("1 week");
  await referee.sees(/× Reading 5.→.6/);
});

test("the drafts of the last release are taken up", { tag: "@both" }, async ({ table }) => {
  await table.sample();
  await table.play({ type: "session.start" });
  const referee = await table.laptop({ path: `${PAGES}/rules/settings` });
  await referee.sees("All settings");
  const { id, begun } = await view(table);
  const drafts = {
    '"episode"/6/': { details: { title: "Adrift" }, awards: { fun: ["Kade Marrow"] } },
    '"rules"/': { settings: { maxSkill: 4 }, systems: ["xp", "own"] },
    '"own-rule"/': RULE,
  };
  await referee.page.evaluate(
    ([prefix, all]) => {
      for (const [key, draft] of Object.entries(all))
        localStorage.setItem(prefix + key, JSON.stringify(draft));
    },
    [`"${id}"/"${begun}"/`, drafts],
  );
  await referee.page.reload();
  await referee.sees("Highest skill level: 4 (was 15)");
  await referee.tap("Edit the rule");
  await expect(referee.page.getByLabel("Its points are called")).toHaveValue("marks");
  await referee.tap("Table");
  await referee.tap("End the evening");
  await referee.sees(/"Adrift".*Kade Marrow earns 2 XP for Survival and Fun/s);
});

test("closing the ballot begins alike, whether or not a self-vote waits", async ({ table }) => {
  await table.sample({ Ann: "Ilsa Varen" });
  await table.play({ type: "session.start" });
  const referee = await table.laptop({ path: `${PAGES}/evening/ballot` });
  async function closingAfter(...choice) {
    await referee.tap("Open the ballot");
    await referee.tap("Vote here: Ann");
    await vote(referee, ...choice);
    await referee.sees("has voted");
    await referee.tap("Close the ballot");
    const shown = await referee.page.getByRole("dialog").innerText();
    await referee.page.keyboard.press("Escape");
    await table.call("DELETE", `${API}/ballot`);
    return shown;
  }
  expect(await closingAfter("Ilsa Varen", "I flew us out")).toBe(await closingAfter("Kade Marrow"));
});
