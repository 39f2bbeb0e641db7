import { expect, PARTY, startCampaign, test } from "./table.js";

const FIFTH = "Wren Adair 777777 Age 22 Birthday 300\nSteward-1, Streetwise-1, Bribery-1";

test("an evening for five is played from the Table, each job within its count", async ({ table }) => {
  const referee = await table.laptop();
  const { page } = referee;
  await startCampaign(referee, `${PARTY}\n${FIFTH}`);
  const [{ id }] = (await table.call("GET", "/campaigns")).body;
  for (const character of ["Ilsa Varen", "Kade Marrow", "Wren Adair", "Tomas Okonkwo"])
    await table.call("POST", `/campaigns/${id}/commands`, { type: "xp.grant", character, amount: 2 });
  await referee.sees("2 XP");

  /** A job ends with its result in sight and the cards free for the next. */
  async function shown(result) {
    await expect(page.locator(".news")).toContainText(result);
    await referee.settles();
  }
  const actions = (job, result) => referee.tapsFor(() => job().then(() => shown(result)));
  const boxcars = (key) => () => referee.tap(key).then(() => referee.tap("Just record boxcars"));
  const thrown =
    (key, ...faces) =>
    () =>
      referee.tap(key).then(() => referee.dice(...faces));

  await test.step("boxcars take 2, on a skill or an attribute", async () => {
    expect(await actions(boxcars("Throw Vacc Suit 1 for Ilsa Varen"), "earns 1 LP in Vacc Suit")).toBe(2);
    await referee.sees("Move the new LP from Vacc Suit to…");
    expect(await actions(boxcars("Throw DEX 9 for Kade Marrow"), "earns 1 LP in DEX")).toBe(2);
  });

  await test.step("a task throw with real dice takes 3, and a failure offers fate", async () => {
    const task = thrown("Throw Rifle 2 for Kade Marrow", 1, 3);
    expect(await actions(task, "1+3, Rifle +2 = 6 against 8+")).toBe(3);
    await referee.tap("Tempt fate for Kade Marrow");
    await expect(page.getByRole("dialog")).toContainText("Tempt fate on Rifle");
    await expect(page.getByRole("button", { name: "Roll 1D" })).toHaveCount(0);
    await page.keyboard.press("Escape");
    await thrown("Tempt fate on Rifle…", 4)();
    await shown("succeeds after all");
  });

  await test.step("fate on a throw that was never entered takes 2", async () => {
    expect(await actions(thrown("Tempt fate for Wren Adair", 5), "Wren Adair tempts fate")).toBe(2);
  });

  await test.step("a typed line is read back before Enter", async () => {
    await page.keyboard.press("/");
    await page.keyboard.type("senna med 66");
    await expect(page.locator(".reading")).toContainText(/Dr Senna Rhee: Medical.*8\+/);
    expect(await referee.barriers()).toEqual([]);
    await page.keyboard.press("Enter");
    await shown("earns 1 LP in Medical");
    await expect(page.getByLabel("Type a throw")).toHaveValue("");
    await page.keyboard.type("ilsa fate 3\n");
    await shown("Ilsa Varen tempts fate");
    await page.keyboard.type("tomas eng 12\n");
    await shown("Tomas Okonkwo fails");
    await page.keyboard.type("tomas fate 6\n");
    await shown(/Tomas Okonkwo tempts fate.* 13/);
  });

  await test.step("the date and all five are seen at a glance", async () => {
    await referee.tap("Dismiss");
    for (const viewport of [
      { width: 1280, height: 800 },
      { width: 820, height: 1180 },
    ]) {
      await page.setViewportSize(viewport);
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of await page.locator("h1, .index-card").all())
        await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});
