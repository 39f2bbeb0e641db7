import { expect, test } from "./table.js";

async function opened(table, name) {
  const referee = await table.laptop();
  await referee.page.locator("input[type=file]").setInputFiles(`test/stored/${name}.boxcars`);
  await referee.tap("History");
  return referee;
}

test("a campaign whose rule has a line break opens, with its whole formula", { tag: "@both" }, async ({
  table,
}) => {
  const referee = await opened(table, "rule-with-line-break");
  await referee.sees("A skill level costs [IF(sought > 2, 10, 5)] marks");
});

test("no stored name turns a line of History around", async ({ table }) => {
  const { page, sees } = await opened(table, "control-characters");
  await sees("Ayla gains 5 marks");
  expect((await page.locator(".entry").allTextContents()).join("")).not.toMatch(/\p{Bidi_Control}/u);
});
