import { describe, expect, test } from "vitest";
import { AT, givenTable } from "../../../test/support/table.js";

const throwing = (dice) => ({ type: "throw", character: "Ayla", skill: "Pilot", target: 8, dice });
const improve = { type: "xp.improve", character: "Ayla", trait: "Pilot" };
const grant = { type: "xp.grant", character: "Ayla", amount: 9, reason: "test" };

describe("a player", () => {
  test.each([
    grant,
    { ...improve, weeks: 0 },
    { type: "calendar.advance", days: 1 },
    { type: "lp.defer", character: "Ayla" },
    { type: "undo.back", entry: 2 },
    { type: "undo" },
  ])("may not give %j", async (command) => {
    expect((await (await givenTable()).send("Ann", command)).status).toBe(403);
  });

  test("may undo their own latest entry, and only if its dice were typed in", async () => {
    const { send } = await givenTable();
    const undo = async (who, { body }) => (await send(who, { type: "undo", entry: body.entry })).status;
    const earlier = await send("Ann", throwing([1, 2]));
    expect(await undo("Ann", await send("Ann", throwing()))).toBe(403);
    const latest = await send("Ann", throwing([1, 2]));
    expect([await undo("Ben", latest), await undo("Ann", earlier), await undo("Ann", latest)]).toEqual([
      403, 403, 200,
    ]);
  });

  test("is offered no undo once time has moved", async () => {
    const { send, play, view } = await givenTable();
    const { entry } = (await send("Ann", throwing([1, 2]))).body;
    expect((await view("Ann")).you.undoable).toBe(entry);
    await play({ type: "calendar.advance", days: 1 });
    expect((await view("Ann")).you.undoable).toBeNull();
    expect((await send("Ann", { type: "undo", entry })).body.message).toMatch(
      /“1 day passes.*Ask the referee/,
    );
  });

  test("is told nothing of an NPC's entry that blocks their undo, nor finds it by its number", async () => {
    const { as, send, play } = await givenTable();
    const { entry } = (await send("Ann", throwing([6, 6]))).body;
    await play({ type: "xp.observe", character: "Fixer", trait: "Pilot", mentor: "Ayla", dice: [5, 5] });
    const undo = { type: "undo", entry };
    expect((await send("referee", undo)).body.message).toContain("Fixer watches");
    const { body } = await send("Ann", undo);
    expect(body.code).toBe("depends");
    expect(JSON.stringify([body, (await as("Ann")("POST", `${AT}/quotes`, undo)).body])).not.toContain(
      "Fixer",
    );
    expect((await as("Ann")("GET", `${AT}/history?search=%23${entry + 1}`)).body).toEqual([]);
  });

  test("is bound by the table's switches, and a denied command leaves no entry", async () => {
    const { as, send, play, view } = await givenTable();
    await play(grant);
    await as("referee")("PATCH", `${AT}/switches`, { improvementsOpen: false, playersTypeDice: false });
    expect((await send("Ann", improve)).body.message).toContain("closed improvements");
    expect((await as("Ann")("GET", `${AT}/offers?character=Ayla`)).body[0].refusal.message).toContain(
      "closed improvements",
    );
    expect((await send("Ann", throwing([6, 6]))).status).toBe(403);
    expect((await view("Ann")).snapshot.entries).toBe(6);
    expect((await send("Ann", throwing())).body.record).toMatchObject({ entry: 7, by: "Ann" });
  });

  test("may not watch while watching is closed, though they may throw and the referee may enter it", async () => {
    const { as, send } = await givenTable();
    const watch = { type: "xp.observe", character: "Ayla", trait: "Pilot" };
    await as("referee")("PATCH", `${AT}/switches`, { watchingOpen: false });
    expect(await send("Ann", watch)).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining("closed watching") },
    });
    const offers = (await as("Ann")("GET", `${AT}/offers?character=Ayla&trait=Pilot`)).body;
    expect(offers.find(({ command }) => command.type === watch.type).refusal.message).toContain(
      "closed watching",
    );
    expect([(await send("Ann", throwing())).status, (await send("referee", watch)).status]).toEqual([
      200, 200,
    ]);
    await as("referee")("PATCH", `${AT}/switches`, { watchingOpen: true });
    expect((await send("Ann", watch)).status).toBe(200);
  });

  test("may move the calendar, and no more, while they are the timekeeper", async () => {
    const { as, send } = await givenTable();
    const day = { type: "calendar.advance", days: 1 };
    const appoint = async (who, timekeeper) =>
      (await as(who)("PATCH", `${AT}/switches`, { timekeeper })).status;
    const statuses = async (who) => [
      (await as(who)("POST", `${AT}/forms`, day)).status,
      (await as(who)("POST", `${AT}/quotes`, day)).status,
      (await send(who, day)).status,
    ];
    expect([await appoint("Ann", "Ann"), await appoint("referee", "ann")]).toEqual([403, 200]);
    expect([await statuses("Ann"), await statuses("Ben")]).toEqual([
      [200, 200, 200],
      [403, 403, 403],
    ]);
    for (const command of [grant, { type: "session.start" }, { type: "campaign.edit", date: "100-1105" }])
      expect((await send("Ann", command)).status).toBe(403);
    await appoint("referee", null);
    expect(await statuses("Ann")).toEqual([403, 403, 403]);
  });

  test("learns nothing of an NPC by moving the calendar", async () => {
    const npc = { name: "Fixer", upp: "777777", age: 33, birthday: 3 };
    const { as, send, play, view } = await givenTable({}, { npc });
    await play({ type: "lp.grant", character: "Fixer", trait: "Pilot", points: 9 });
    await as("referee")("PATCH", `${AT}/switches`, { timekeeper: "Ann" });
    const week = { type: "calendar.advance", days: 7 };
    const quoted = await as("Ann")("POST", `${AT}/quotes`, week);
    const [stopped, refused] = [await send("Ann", week), await send("Ann", week)];
    expect((await view("referee")).snapshot.due).toMatchObject([{ character: "Fixer" }]);
    const undone = await send("Ann", { type: "undo", entry: stopped.body.entry });
    expect([stopped.body.remaining, refused.body.code, undone.status]).toEqual([5, "due", 200]);
    expect(JSON.stringify([quoted, stopped, refused, undone])).not.toContain("Fixer");
  });

  test("cannot read an NPC's sheet by naming them as a mentor", async () => {
    const { as, send } = await givenTable();
    const observe = (trait, mentor) => ({ type: "xp.observe", character: "Ayla", trait, mentor });
    const refusalOf = async (command) => (await as("Ann")("POST", `${AT}/quotes`, command)).body.refusal;
    expect(await refusalOf(observe("Pilot", "Fixer"))).toBeUndefined();
    expect((await refusalOf(observe("Pilot", "Brandt"))).code).toBe("ineligible");
    expect((await send("Ann", observe("Pilot", "Fixer"))).body.message).toBe(
      "That needs a word with the referee.",
    );
    expect((await send("Ann", observe("DEX", "chr-5"))).body).toEqual(
      (await send("Ann", observe("DEX", "chr-99"))).body,
    );
    expect((await send("Ann", observe("Streetwise", "Fixer"))).body.text).toContain("watches Fixer");
  });

  test("spends once when a command is sent twice under one id", async () => {
    const { send, play, view } = await givenTable();
    await play(grant);
    const lesson = { type: "xp.observe", character: "Brandt", trait: "Pilot" };
    const [first, second] = await Promise.all(
      [1, 2].map(() => send("Ann", { ...improve, dice: [5, 5] }, { "Idempotency-Key": "tap" })),
    );
    expect(second.body).toEqual(first.body);
    expect((await send("Ben", lesson, { "Idempotency-Key": "tap" })).body.entry).toBe(first.body.entry + 1);
    expect((await send("Ann", improve, { "Idempotency-Key": "tap" })).body).toEqual(first.body);
    expect((await view("Ann")).snapshot.characters[0].xp.points).toBe(7);
  });
});

test("the reason for an edit of the notes alone is the referee's, and no edit mentions them to a player", async () => {
  const { as, play } = await givenTable();
  const edit = { type: "character.edit", character: "Ayla" };
  await play(
    { ...edit, notes: "A spy", reason: "She was turned" },
    { ...edit, notes: "A double", age: 31, reason: "A slip" },
  );
  const told = async (who) => (await as(who)("GET", `${AT}/history?after=5`)).body.map(({ text }) => text);
  expect(await told("Ann")).toEqual([
    "On Ayla's sheet, the referee changes age from 30 to 31. Reason: A slip.",
  ]);
  expect((await told("referee"))[0]).toContain("changes the notes. Reason: She was turned.");
});

test.each(["quotes", "commands"])(
  "a field nested 30,000 deep is refused by its limit in /%s",
  async (route) => {
    const { address, keys } = await givenTable();
    const response = await fetch(`${address}/api${AT}/${route}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${keys.Ann}`, "Content-Type": "application/json" },
      body: `{"type":"throw","character":"Ayla","target":${"[".repeat(30_000)}${"]".repeat(30_000)}}`,
    });
    expect([response.status, (await response.json()).message]).toEqual([422, expect.stringContaining("100")]);
  },
);
