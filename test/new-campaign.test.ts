import { expect, test } from "vitest";
import { commandLine } from "./support/cli.js";
import { given } from "./support/given.js";

function started(...flags) {
  const { json } = commandLine();
  const [{ text }] = json(["new", "reach", ...flags]);
  return { text, ...json(["show", "reach"])[0] };
}

test("a new Classic campaign has the book's DMs, unless it names its own or is a plain campaign.start", () => {
  expect(started()).toMatchObject({
    text: "reach begins on 001-1105, under Experience Points and Learning Points.",
    settings: { skillDms: { "Vacc Suit": 4, Administration: 2 } },
  });
  expect(started("--set", "skillDms=Pilot:2").settings.skillDms).toEqual({ Pilot: 2 });
  expect(given().campaign.snapshot().settings.skillDms).toEqual({});
});

test("a later edition starts with its own way to advance, which is called by its name", () => {
  const { text, systems, settings } = started("--edition", "mongoose2");
  expect(text).toBe(
    "reach begins on 001-1105, under Study periods. Its game is Mongoose Traveller, 2nd edition.",
  );
  expect([systems, settings.skillDms]).toEqual([["own"], {}]);
  expect(started("--edition", "mongoose2", "--systems", "xp").systems).toEqual(["xp"]);
});
