import { expect, test } from "./table.js";

const TABLE = "/c/the-far-margin";

test("a paste is mended in a few taps, and the mends outlast an edit and a visit elsewhere", async ({
  table,
}) => {
  await table.sample();
  const referee = await table.laptop();
  const { page } = referee;
  await page.goto(`${table.site}${TABLE}/add`);
  const text =
    "Bo Li 777777 Age 22 Rifle-1\nLP: Rifle 3\nGoal: Pilot-2\nLucky\n\nMarcus Thorne 9A876O, Cutlass-2";
  await referee.type("Stat lines or notes", text);
  await referee.sees("Give Marcus Thorne a UPP");
  await referee.tap("Make it 9A8760");
  await referee.tap("Take Pilot-2");
  await referee.tap("Lucky");
  await referee.tap("Take Lucky-1");
  await page.getByRole("group", { name: "Role of Bo Li" }).getByRole("button", { name: "NPC" }).click();

  await referee.type("Stat lines or notes", text.replace("Bo Li", "Bo Lin").replace("Rifle-1", "Rifle-2"));
  await referee.sees("Rifle-2, Pilot-2, Lucky-1");
  await page.getByRole("link", { name: "History" }).click();
  await page.goBack();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const excel = Uint8Array.from("Name,UPP\nRen\xe9e,888888", (letter) => letter.charCodeAt(0));
    transfer.items.add(new File([excel], "crew.csv"));
    transfer.items.add(new File(["name: Yara\nupp: 091835\nskills:\n  Medic: 2"], "yara.yaml"));
    return transfer;
  });
  await page.locator("header").first().dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("Encoding of crew.csv").selectOption("windows-1252");
  await referee.tap("Add 4 characters");
  await referee.sees("The party");

  const { characters } = (await table.call("GET", "/campaigns/the-far-margin")).body.snapshot;
  expect(characters.slice(-4)).toMatchObject([
    { name: "Bo Lin", npc: true, skills: { Rifle: 2, Pilot: 2, Lucky: 1 }, lp: { points: { Rifle: 3 } } },
    { name: "Marcus Thorne", upp: "9A8760", skills: { Cutlass: 2 } },
    { name: "Renée" },
    { name: "Yara", upp: "091835", skills: { Medical: 2 } },
  ]);
});
