import { describe, expect, test } from "vitest";
import { givenSeats, REFEREE } from "../../test/support/seated.js";
import { STORAGES } from "../../test/support/storages.js";

const rename = (character, from, to) => ({ type: "skill.rename", character, from, to });

describe.each(Object.entries(STORAGES))("a week's choice kept %s", (_, newStorage) => {
  async function given() {
    const seats = await givenSeats(await newStorage());
    return {
      ...seats,
      choose: (fields) => seats.table.setPursuit("Ayla", { activity: "xp.watch", fields }),
      chosen: async () => (await seats.table.view(REFEREE)).week["chr-2"].fields,
    };
  }

  test("follows a mentor who is renamed, and leaves a stranger alone", async () => {
    const { play, choose, chosen } = await given();
    await choose({ trait: "Medical", mentor: "brandt" });
    await play({ type: "character.edit", character: "Brandt", name: "Doc" });
    expect(await chosen()).toEqual({ trait: "Medical", mentor: "Doc" });
    await choose({ trait: "Medical", mentor: "A passenger" });
    expect(await chosen()).toEqual({ trait: "Medical", mentor: "A passenger" });
  });

  test("follows the PC's skill through each renaming that stands, from the time it was chosen", async () => {
    const { play, choose, chosen } = await given();
    await choose({ trait: "rifle" });
    await play(rename("Ayla", "Rifle", "Carbine"), rename("Ayla", "Carbine", "Shotgun"));
    expect(await chosen()).toEqual({ trait: "Shotgun" });
    await play({ type: "undo" });
    expect(await chosen()).toEqual({ trait: "Carbine" });
    await choose({ trait: "Rifle" });
    expect(await chosen()).toEqual({ trait: "Rifle" });
    await choose({ trait: "Medical" });
    await play(rename("Brandt", "Medical", "Surgery"));
    expect(await chosen()).toEqual({ trait: "Medical" });
  });

  test("is read as an earlier release left it", async () => {
    const { table, chosen } = await given();
    const fields = { trait: "Medical", mentor: "Brandt" };
    await table.store.changeRecord((record) => {
      record.week = { "chr-2": { activity: "xp.watch", fields } };
    });
    expect(await chosen()).toEqual(fields);
  });
});
