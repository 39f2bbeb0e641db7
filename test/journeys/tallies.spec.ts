import { expect, test } from "./table.js";

const AT = "/campaigns/the-far-margin";
const ILSA = "Ilsa Varen";

async function opened(table) {
  await table.sample();
  const referee = await table.laptop({ path: "/c/the-far-margin" });
  const snapshot = async () => (await table.call("GET", AT)).body.snapshot;
  const sheet = async (name) => (await snapshot()).characters.find((character) => character.name === name);
  /** Taps and fields typed. */
  async function actionsFor(job) {
    let typed = 0;
    const taps = await referee.tapsFor(() =>
      job(async (label, text) => {
        await referee.type(label, text);
        typed += 1;
      }),
    );
    return taps + typed;
  }
  return { referee, snapshot, sheet, actionsFor };
}

test("the party's tallies take one field for each number, and no reason", async ({ table }) => {
  const { referee, snapshot, sheet, actionsFor } = await opened(table);
  const cell = (label) => referee.page.getByLabel(`${ILSA}: ${label}`, { exact: true });
  const pcs = (await snapshot()).characters.filter(({ npc, status }) => !npc && status === "active");
  const numbers = pcs.flatMap(({ name, skills }) => [
    [`${name}: XP`, "20"],
    [`${name}: Inspiration, ${Object.keys(skills)[0]}`, "2"],
    [`${name}: Locked until, ${Object.keys(skills)[1]}`, "300-1105"],
    [`${name}: LP, another trait`, "forgery 7"],
  ]);
  const actions = await actionsFor(async (type) => {
    await referee.tap("Tallies");
    for (const [label, text] of numbers) await type(label, text);
    await referee.tap(/^Save \d+ changes/);
  });
  // Two taps open the grid from the Campaign menu, and one saves it.
  expect(actions).toBe(numbers.length + 3);
  await referee.sees(`${numbers.length} changes are saved.`);
  await referee.lacks(/^Save \d+ change/);
  expect(await table.entries("batch")).toHaveLength(1);
  for (const { name, skills } of pcs) {
    const [first, second] = Object.keys(skills);
    expect(await sheet(name)).toMatchObject({
      xp: { points: 20, inspiration: { [first]: 2 }, locks: { [second]: "300-1105" } },
      lp: { points: { Forgery: 7 } },
    });
  }

  await test.step("a refusal marks its cell, and no typing is lost", async () => {
    await cell("LP, Navigation").press("Enter");
    await expect(cell("LP, Pilot")).toBeFocused();
    await cell("XP").fill("9");
    await cell("Locked until, Pilot").fill("001-1100");
    await referee.tap("Save 2 changes");
    await expect(cell("Locked until, Pilot")).toHaveAccessibleDescription(/A lock must open on a later day/);
    await expect(cell("Locked until, Pilot")).toBeFocused();
    await expect(cell("Locked until, Pilot")).toBeInViewport();
    await referee.page.keyboard.press("Escape");
    await referee.page.reload();
    await expect(cell("XP")).toHaveValue("9");
  });

  await test.step("a change from elsewhere is shown before it is overwritten", async () => {
    await table.play({ type: "xp.grant", character: ILSA, amount: 1 });
    await referee.sees("This has become 21");
    await referee.tap("Keep mine");
    await referee.tap("Save 1 change");
    await expect.poll(async () => (await sheet(ILSA)).xp.points).toBe(9);
  });
});

test("an old purchase is reversed, and a jump shortened, in 3 actions from the entry", async ({ table }) => {
  const { referee, snapshot, sheet, actionsFor } = await opened(table);
  const before = await sheet(ILSA);
  await table.play(
    { type: "xp.improve", character: ILSA, trait: "Pilot", dice: [6, 6] },
    { type: "calendar.advance", days: 28 },
  );
  const [[purchase], [jump]] = [await table.entries("xp.improve"), await table.entries("calendar.advance")];
  const shortening = await actionsFor(async (type) => {
    await referee.tap(`Shorten entry ${jump.entry}`);
    await type("Days that should have passed, or the date", "21");
    await referee.tap("Shorten");
  });
  await referee.sees("21 days pass");
  expect([shortening, (await snapshot()).date]).toEqual([3, "185-1105"]);

  await referee.tap("History");
  const reversing = await actionsFor(async () => {
    await referee.tap(`Reverse entry ${purchase.entry}`);
    await referee.sees("The corrections");
    await referee.tap("Make these corrections");
  });
  await referee.sees(`Entry ${purchase.entry} is reversed`);
  expect(reversing).toBe(2);
  expect(await sheet(ILSA)).toMatchObject({ skills: before.skills, xp: { points: before.xp.points } });

  await referee.tap(`Undo entry ${purchase.entry}`);
  await referee.sees("It has been reversed already");
  await referee.page.keyboard.press("Escape");
  await referee.tap(`Reverse entry ${purchase.entry}`);
  await referee.sees("has reversed it already");
});

test("one PC's award is reversed alone, and a search shows that", async ({ table }) => {
  const { referee, snapshot } = await opened(table);
  await table.play({ type: "xp.episode", title: "Misjump" });
  const points = async () =>
    Object.fromEntries((await snapshot()).characters.map(({ name, xp }) => [name, xp.points]));
  const [before, { entries }] = [await points(), await snapshot()];
  await referee.tap("History");
  await referee.page.getByLabel("Search").fill("Misjump");
  await referee.tap(`Reverse entry ${entries}`);
  await referee.page.getByLabel("Reverse it for").selectOption({ label: `${ILSA} alone` });
  await referee.tap("Make these corrections");
  await referee.sees(`reversed for ${ILSA} by #${entries + 1}`);
  expect(await points()).toEqual({ ...before, [ILSA]: before[ILSA] - 1 });
});
