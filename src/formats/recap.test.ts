import { expect, test } from "vitest";
import { AYLA } from "../../test/support/given.js";
import { historyOf } from "../engine/play.js";
import { RULEBOOK } from "../rules.js";
import { surroundings } from "../surroundings.js";
import { writeRecap } from "./recap.js";

test("the recap leaves out a throw that was reversed", () => {
  const commands = [
    { type: "campaign.start", name: "Test", date: "001-1105", systems: ["xp", "lp"] },
    { type: "character.add", ...AYLA },
    { type: "throw", character: "Ayla", skill: "Pilot", dice: [6, 6] },
    { type: "throw", character: "Ayla", skill: "Gunnery", dice: [6, 6] },
    { type: "reverse", entry: 3 },
    { type: "episode.end" },
  ];
  const { text } = writeRecap(historyOf(RULEBOOK, commands, surroundings()), 6, "referee");
  expect(text).toContain("Gunnery");
  expect(text).not.toContain("Pilot");
});
