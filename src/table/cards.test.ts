import { expect, test } from "vitest";
import { forAllCampaigns } from "../../test/support/commands.js";
import { givenSeats, REFEREE, seatOf } from "../../test/support/seated.js";
import { STORAGES } from "../../test/support/storages.js";
import { seededDice } from "../dice/dice.js";
import { viewGrowth } from "../engine/growth/growth.js";
import { History } from "../engine/history.js";
import { play } from "../engine/play.js";
import { RULEBOOK } from "../rules.js";
import { cardSchema } from "./card-views.js";
import { listCards } from "./cards.js";

const ANN = seatOf("Ann");
const ofAyla = (type, fields) => ({ type, character: "Ayla", ...fields });

async function givenCards() {
  const seated = await givenSeats(await STORAGES["in memory"]());
  await seated.play({ type: "settings.change", systems: ["xp", "lp"] });
  return { ...seated, cards: (seat = REFEREE) => seated.table.read(seat, listCards) };
}

test("a card shows tallies, pips, locks, a new level and the goal's progress", async () => {
  const { play, cards } = await givenCards();
  await play(
    ofAyla("xp.grant", { amount: 4 }),
    ofAyla("lp.grant", { trait: "Gunnery", points: 3 }),
    ofAyla("xp.inspire", { trait: "Broker", points: 2 }),
    ofAyla("xp.improve", { trait: "Gunnery", dice: [1, 2] }),
    ofAyla("xp.improve", { trait: "Pilot", dice: [6, 5] }),
    ofAyla("goal.set", { trait: "Medical" }),
  );
  const [{ skills, pools, goal, summary }] = await cards();
  expect(pools).toMatchObject([{ value: 2, label: "XP" }]);
  expect(
    skills.map(({ trait, level, roseLately, marks }) => [
      trait,
      level,
      roseLately,
      ...marks.map((mark) => `${mark.style}: ${mark.text}`),
    ]),
  ).toEqual([
    ["Gunnery", 2, false, "lock: locked for 26 weeks, until 183-1105", "tally: 3 LP"],
    ["Pilot", 2, true],
    ["Rifle", 0, false],
    ["Broker", null, false, "pips: 2 inspiration"],
    ["Medical", null, false],
  ]);
  expect(goal).toMatchObject({ standing: "waiting", teachers: [{ name: "Brandt", level: 2 }] });
  expect(summary.text).toBe("Goal: Medical-1 · 2 of 3 XP · 58%");
  await play(ofAyla("xp.grant", { amount: 1 }));
  expect((await cards())[0].summary.text).toBe("Goal ready: Medical-1, 58%");
});

test("a card has the mark that strikes out Fate, from its use until the next session", async () => {
  const { play, cards } = await givenCards();
  const labels = async () => (await cards())[0].marks.map(({ label }) => label);
  await play(ofAyla("xp.grant", { amount: 2 }), { type: "session.start" });
  expect(await labels()).not.toContain("fate");
  await play(ofAyla("xp.fate.roll", { dice: [3] }));
  expect(await labels()).toContain("fate");
  await play({ type: "session.end" }, { type: "session.start" });
  expect(await labels()).not.toContain("fate");
});

test("under study periods, a goal has its weeks beside its successes, and a held group has no offer", () => {
  const [history, world] = [new History(RULEBOOK), { dice: seededDice(1), now: () => new Date(0) }];
  for (const command of [
    {
      type: "campaign.start",
      name: "Reach",
      date: "001-1105",
      edition: "mongoose2",
      advancement: "study-periods",
    },
    { type: "character.add", name: "Ayla", upp: "777777", skills: { Drive: 0, Medic: 1 } },
    ofAyla("own.earn", { way: "Study", trait: "Medic", times: 11, dice: [6, 6] }),
    ofAyla("goal.set", { trait: "Medic" }),
  ])
    expect(play(history, command, world)).toMatchObject({ ok: true });
  const [{ goal, skills }] = listCards({ seat: REFEREE, history });
  expect(goal.progress).toEqual({ held: 1, needed: 2, unit: "successes" });
  expect(goal.marks.map(({ text }) => text)).toEqual(["3 of 8 weeks"]);
  expect(skills.map(({ offer }) => offer?.title)).toEqual([undefined, "Buy Medic 2"]);
});

test("a player can take their own card's offer on its terms, and nobody else's", async () => {
  const { table, play, cards } = await givenCards();
  await play(...["Ayla", "Brandt"].map((character) => ({ type: "xp.grant", character, amount: 9 })));
  const [own, other, ...rest] = await cards(ANN);
  expect(rest.map(({ name }) => name)).toEqual(["Cora"]);
  expect(other.offers[0].refusal.message).toMatch(/only for your own/);
  const [{ command, terms, trait }] = own.offers;
  expect((await table.play(ANN, { ...command, dice: [6, 5] }, undefined, { terms })).gains).toMatchObject([
    { trait },
  ]);
  expect((await cards())[1].offers[0].refusal).toBeUndefined();
});

test("a private note and a goal leave a player's undo, and what they have seen, as they were", async () => {
  const { table, play } = await givenCards();
  const thrown = ofAyla("throw", { skill: "Pilot", target: 8, dice: [6, 6] });
  const { entry } = await table.play(ANN, thrown);
  await play(
    { type: "note.add", text: "Secret", character: "Ayla" },
    { type: "undo" },
    { type: "note.add", text: "Again" },
  );
  expect((await table.view(ANN)).you.undoable).toBe(entry);
  const again = await table.play(ANN, thrown, undefined, { seen: entry, replacing: entry });
  await table.play(ANN, ofAyla("goal.set", { trait: "Pilot" }));
  expect(await table.play(ANN, { type: "undo", entry: again.entry })).toMatchObject({ ok: true });
});

test("players read the reason that a note gave an award only once the note is shared", async () => {
  const { table, play } = await givenCards();
  const { entry } = await table.play(REFEREE, ofAyla("note.add", { text: "The song", award: "fun" }));
  const causes = () =>
    table.read(ANN, ({ history }) => viewGrowth(history, {}, "players").milestones.map(({ cause }) => cause));
  await play({ type: "episode.end" });
  expect(await causes()).toEqual([undefined]);
  await play({ type: "note.share", note: entry });
  expect(await causes()).toEqual(["The song"]);
});

test("under every system and edition, a card fits its schema and has a row for every skill", () => {
  forAllCampaigns((commands) => {
    const [history, world] = [new History(RULEBOOK), { dice: seededDice(1), now: () => new Date(0) }];
    for (const command of [...commands, ofAyla("goal.set", { trait: "Xenobiology" })])
      play(history, command, world);
    for (const card of listCards({ seat: REFEREE, history })) {
      cardSchema.parse(card);
      const held = [...history.state.characters.get(card.id).skills.keys()];
      expect(card.skills.map(({ trait }) => trait)).toEqual(expect.arrayContaining(held));
    }
  }, 12);
});
