import { expect, test } from "./table.js";

const AT = "/campaigns/first-day";

/** The Table on a campaign's first day, which is Kade's birthday. A session is open, and he has 2 XP. */
async function opened(table) {
  const systems = ["xp", "lp", "book2"];
  await table.call("POST", "/campaigns", { name: "First day", date: "001-1105", systems });
  async function play(command) {
    expect((await table.call("POST", `${AT}/commands`, command)).body).toMatchObject({ ok: true });
  }
  await play({ type: "character.add", name: "Kade", upp: "797777", skills: { Rifle: 2 } });
  await play({ type: "character.add", name: "Mira", upp: "777777" });
  await play({ type: "xp.grant", character: "Kade", amount: 2 });
  await play({ type: "session.start" });
  const referee = await table.laptop({ path: "/c/first-day" });
  const sheet = async () => (await table.call("GET", AT)).body.snapshot.characters[0];
  return { referee, page: referee.page, play, sheet };
}

test("the Fate key and the typed line refuse a throw that a 6 could not save", async ({ table }) => {
  const { referee, page, sheet } = await opened(table);
  const line = page.getByLabel("Type a throw");
  await line.fill("kade pilot 12+ 12");
  await expect(page.locator(".reading")).toContainText("Kade: Pilot, not held");
  await line.press("Enter");
  await referee.sees("Kade fails at Pilot");

  await line.fill("kade fate 4");
  await line.press("Enter");
  await expect(page.locator(".reading")).toContainText("Even a 6 would not carry 3 to 12+");
  await referee.tap("Tempt fate for Kade");
  await expect(page.getByRole("dialog")).toContainText("Even a 6 would not carry 3 to 12+");
  await expect(page.getByRole("button", { name: "Roll 1D" })).toHaveCount(0);
  expect((await sheet()).xp.points).toBe(2);
});

test("recording boxcars leaves an attribute's later throws as they were", async ({ table }) => {
  const { referee, page } = await opened(table);
  await referee.tap("Throw DEX 9 for Kade");
  await referee.tap("Just record boxcars");
  await referee.sees("earns 1 LP in DEX");
  await referee.tap("Throw DEX 9 for Kade");
  await referee.dice(3, 4);
  await expect(page.locator(".news")).toContainText("against 9-");
});

test("the search behind + opens with the focus", async ({ table }) => {
  const { referee, page } = await opened(table);
  await referee.tap("Another skill for Kade");
  await expect(page.getByLabel("Find a skill")).toBeFocused();
});

test("a review that Tallies make due can be thrown there", async ({ table }) => {
  const { referee, page, sheet } = await opened(table);
  await referee.tap("Tallies");
  await referee.type("Kade: LP, Rifle", "7");
  await referee.tap("Save 1 change");
  await referee.tap(/^Review: raise Rifle to 3/);
  await referee.dice(1, 2);
  await expect(page.locator(".result")).toContainText("raises Rifle to 3");
  expect((await sheet()).skills.Rifle).toBe(3);
});

test("a dead PC's page offers no programme", async ({ table }) => {
  const { referee, play } = await opened(table);
  await referee.tap(/^Kade/);
  await referee.sees("Programme");
  await play({ type: "character.edit", character: "Kade", status: "dead" });
  await referee.sees("What Kade became");
  await referee.lacks("Programme");
});
