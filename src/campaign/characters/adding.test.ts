import { describe, expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";

const cora = { name: "Cora", upp: "777777" };

describe("characters", () => {
  test("skills take their known names, and an unknown one keeps its first spelling", () => {
    const table = given()
      .and("character.add", { ...cora, skills: { smg: 1, "Blade Combat (Cutlass)": 2, Xenology: 1 } })
      .and("character.edit", { character: "CORA", skills: { XENOLOGY: 3, Cutlass: null }, reason: "test" });
    expect(table.sheet("Cora").skills).toEqual({ "Submachine Gun": 1, Xenology: 3 });
  });

  test("a name is unique in any letter case", () => {
    expect(given().when("character.add", { ...cora, name: "AYLA" })).toEqual(
      refused("invalid", "Ayla is already"),
    );
  });

  test("a misspelt name is answered with the nearest one", () => {
    expect(given().when("throw", { character: "Brant", target: 8 })).toEqual(
      refused("unknown-character", 'Did you mean "Brandt"?'),
    );
  });

  test("a new skill or a stranger whose name looks like a slip is pointed out", () => {
    const { text } = given().when("xp.observe", { trait: "Gunery", mentor: "Brant", dice: [1, 1] });
    expect(text).toContain('"Gunery" is taken as a new skill, and not as Gunnery.');
    expect(text).toContain('"Brant" is taken as someone outside the campaign, and not as Brandt.');
  });

  test("names that objects have too are ordinary names", () => {
    const table = given().and("character.add", { ...cora, name: "constructor", skills: { toString: 1 } });
    table.and("throw", { character: "constructor", skill: "valueOf", dice: [6, 6] });
    expect(table.sheet("constructor")).toMatchObject({
      skills: { toString: 1 },
      lp: { points: { valueOf: 1 } },
    });
  });

  test("given an open session, when a PC and an NPC are added, then the PC alone is present", () => {
    const table = given().and("session.start", { present: ["Ayla"] });
    table.and("characters.import", { characters: [cora, { ...cora, name: "Guard", npc: true }] });
    const present = table.campaign.snapshot().characters.filter((character) => character.present);
    expect(present.map(({ name }) => name)).toEqual(["Ayla", "Cora"]);
  });

  test("an import with one bad character adds nobody", () => {
    const table = given();
    expect(table.when("characters.import", { characters: [cora, { ...cora, name: "Ayla" }] })).toEqual(
      refused("invalid"),
    );
    expect(table.sheet("Cora")).toBeUndefined();
  });

  test("the history says that notes changed, but never what they say", () => {
    const { text } = given().when("character.edit", { notes: "A spy", reason: "twist" });
    expect(text).toBe("On Ayla's sheet, the referee changes the notes. Reason: twist.");
  });
});
