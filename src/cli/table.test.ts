import { expect, onTestFinished, test } from "vitest";
import { table } from "./table.js";

test("columns line up under wide letters, and the last one wraps at the terminal's edge", () => {
  const { columns } = process.stdout;
  onTestFinished(() => Object.assign(process.stdout, { columns }));
  process.stdout.columns = 40;
  const rows = [
    ["山田太郎", "Pilot-2, Navigation-1, Vacc Suit-1, Rifle-1"],
    ["Zoë", "Medical-3\n  Medical: 2 LP"],
    ["Bo", ""],
  ];
  expect(table(["", ""], rows).split("\n")).toEqual([
    "山田太郎  Pilot-2, Navigation-1, Vacc",
    "          Suit-1, Rifle-1",
    "Zoë       Medical-3",
    "            Medical: 2 LP",
    "Bo",
  ]);
});
