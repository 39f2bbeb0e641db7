import { expect, test } from "vitest";
import { given, refused } from "../../test/support/given.js";

const keptAs = (name) => given({ party: [{ name, upp: "777777" }] }).campaign.snapshot().characters[0].name;

test.each(["שרה כהן", "عبد الله", "علی\u200cرضا", "👩‍🚀 Zoë ❤️", "🏴󠁧󠁢󠁷󠁬󠁳󠁿 Dai"])(
  "the name %s is kept as it is",
  (name) => {
    expect(keptAs(name)).toBe(name);
  },
);

test.each([
  ["an override", "Ay\u202ela", "Ayla"],
  ["the marks that a chat puts around a name", "\u2068שרה\u2069 \u200f", "שרה"],
  ["half an emoji", "Ayla \ud83d", "Ayla �"],
])("a name loses %s", (_, typed, kept) => {
  expect(keptAs(typed)).toBe(kept);
});

test("a formula with a control character is refused", () => {
  const rule = {
    name: "Marks",
    points: "marks",
    pool: "shared",
    earn: [{ name: "Played", when: "episode" }],
    price: { skill: 'IF(IS("\u001b[2J"), 1, 2)' },
  };
  expect(given().when("settings.change", { settings: { "own.rule": rule } })).toEqual(
    refused("invalid", "has a control character at character 8"),
  );
});

test("a skill that would be dropped as __proto__ is refused, however it is spaced", () => {
  expect(given().when("character.add", { name: "Cy", upp: "777777", skills: { " __proto__": 1 } })).toEqual(
    refused("invalid", "__proto__"),
  );
});
