import { expect, test } from "./table.js";

const [TOMAS, KADE] = ["Tomas Okonkwo", "Kade Marrow"];
const TABLE = "/c/the-far-margin";
const SMALL = { viewport: { width: 360, height: 640 } };
const RAISE = { type: "xp.improve", character: TOMAS, trait: "Electronics", dice: [6, 5] };

async function seat(table, seating = { Ben: TOMAS }) {
  const links = await table.sample(seating);
  await table.play(
    { type: "xp.grant", character: TOMAS, amount: 20 },
    { type: "goal.clear", character: TOMAS },
  );
  return links;
}

const inView = ({ page }, name) =>
  expect(page.getByRole("button", { name, exact: true })).toBeInViewport({ ratio: 1 });

test("a player chooses a goal, and tries for it in two taps with no scrolling", async ({ table }) => {
  const ben = await table.phone((await seat(table))[0], SMALL);
  await ben.sees("Your best chance now");
  await ben.tap("Choose a goal");
  await ben.sees("Something new");
  expect(await ben.barriers()).toEqual([]);
  await ben.tap(/^Electronics-2/);
  await expect(ben.page.getByRole("region", { name: "Your goal" })).toContainText(
    /Electronics-2 \d+%.*Costs 2 of your/,
  );
  await ben.page.reload();
  await inView(ben, "Try now");
  expect(await ben.barriers()).toEqual([]);

  const taps = await ben.tapsFor(async () => {
    await ben.tap("Try now");
    await expect(ben.page.locator(".terms")).toContainText(/Cost.*2 XP.*Chance.*%.*fail/i);
    await expect(ben.page.locator(".terms")).toBeInViewport({ ratio: 1 });
    await inView(ben, "Roll 2D");
    await ben.tap("Roll 2D");
  });
  expect(taps).toBe(2);
  await expect(ben.page.locator(".result")).toContainText("Electronics");
  expect(await table.entries("xp.improve")).toHaveLength(1);
});

test("a new level has its owner's screen once, and the others cheer", async ({ table }) => {
  const links = await seat(table, { Ben: TOMAS, Cy: KADE });
  const [ben, cy] = [await table.phone(links[0], SMALL), await table.phone(links[1])];
  const referee = await table.laptop({ path: TABLE });
  for (const other of [cy, referee]) await other.sees(KADE);

  await test.step("it waits for an open dialog", async () => {
    await ben.tap(/^STR/);
    await table.play(RAISE);
    for (const other of [cy, referee]) {
      await other.sees(`${TOMAS} has reached Electronics-2`);
      await expect(other.page.locator(".cheers")).toHaveCSS("pointer-events", "none");
      await other.settles();
    }
    await ben.lacks("You have reached");
    await ben.tap("Close");
    await expect(ben.page.locator(".new-level")).toContainText(
      /You have reached.*Electronics-2.*It cost 2 XP/,
    );
    expect(await ben.barriers()).toEqual([]);
  });

  await test.step("a reload does not repeat it, but a phone that was away is shown the next", async () => {
    await ben.page.reload();
    await ben.sees("Your best chance now");
    await ben.settles();
    await ben.page.goto("about:blank");
    await table.play(RAISE);
    await ben.page.goto(links[0]);
    await expect(ben.page.locator(".reached")).toHaveText("Electronics-3");
  });

  await test.step("it goes when the referee undoes it", async () => {
    await table.play({ type: "undo" });
    await ben.settles();
  });

  await test.step("the player's own throw can be undone, or lead to the next goal", async () => {
    for (const way of [/^Undo entry/, "Choose your next goal"]) {
      await ben.tap(/^Raise Electronics to 3/);
      await ben.dice(6, 5);
      await expect(ben.page.locator(".reached")).toHaveText("Electronics-3");
      await ben.tap(way);
      await ben.lacks("You have reached");
    }
    await ben.tap(/^Electronics-4/);
    await ben.settles();
    await ben.tap("How to get there");
    await expect(ben.page.getByRole("spinbutton", { name: "Level to reach" })).toHaveValue("4");
  });

  await test.step("Growth lists the level that stands, and none that was undone", async () => {
    await ben.tap("Growth");
    await ben.sees("Your growth");
    const gains = ben.page.locator(".milestones b", { hasText: "Electronics" });
    await expect(gains).toHaveText(["Electronics 2 → 3", "Electronics 1 → 2"]);
    expect(await ben.barriers()).toEqual([]);
  });
});

test("a throw shows the bonus per level, and a point is moved only from its result", async ({ table }) => {
  const ben = await table.phone((await seat(table))[0], SMALL);
  await ben.tap(/^Electronics/);
  await ben.tap("Raise DM per level");
  await expect(ben.page.locator(".terms")).toContainText("Electronics +2");
  await ben.dice(6, 6);
  await ben.sees("Move the new LP");
  await ben.tap("Done");
  await ben.sees("Last entry");
  await ben.lacks("Move the new LP");
});
