import { expect, test } from "vitest";
import { given, refused } from "../../test/support/given.js";

test.each([
  [null, 'an object with a "type"'],
  [{ type: "xp.improv" }, 'Did you mean "xp.improve"?'],
  [{ type: "throw", character: "Ayla", skil: "Pilot" }, 'Did you mean "skill"?'],
  [
    { type: "throw", character: "Ayla", target: 8, dice: [3, 7] },
    "One of the entries in “Dice” must be a whole number from 1 to 6, but is 7",
  ],
  [{ type: "xp.grant", character: "Ayla" }, "XP is missing"],
  [{ type: "character.add", name: "Cora", upp: "77777O" }, "without I and O"],
  [{ type: "character.add", name: "Co\u001bra", upp: "777777" }, "control characters"],
  [{ type: "settings.change", settings: { "xp.downtme": true } }, 'Did you mean "xp.downtime"?'],
  [{ type: "calendar.advance", days: 36_501 }, "from 1 to 36,500"],
])("%j is refused with its cause", (command, cause) => {
  expect(given().campaign.apply(command)).toEqual(refused("invalid", cause));
});

test("a field nested 30,000 deep is refused with the limit, when applied and when quoted", () => {
  const target = JSON.parse(`${"[".repeat(30_000)}${"]".repeat(30_000)}`);
  const [{ campaign }, command] = [given(), { type: "throw", character: "Ayla", target }];
  expect(campaign.apply(command)).toEqual(refused("limit", "more than 100 deep"));
  expect(campaign.quote(command).refusal.message).toContain("more than 100 deep");
});
