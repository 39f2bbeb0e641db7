import { describe, expect, test } from "vitest";
import { AYLA, BRANDT } from "../../../test/support/given.js";
import { RULEBOOK } from "../../rules.js";
import { amountsOf } from "../amounts.js";
import { readHistory } from "../log.js";
import { historyOf, play } from "../play.js";
import { snapshotOf } from "../snapshot.js";
import { reversalOf } from "./reversal.js";

const world = { dice: () => 6, now: () => new Date(0) };
const ayla = (type, fields) => ({ type, character: "Ayla", ...fields });
const xp = (amount) => ayla("xp.grant", { amount });
const raise = (trait, fields) => ayla("xp.improve", { trait, dice: [6, 6], ...fields });
const days = (days) => ({ type: "calendar.advance", days });

const boxcars = ayla("throw", { skill: "Pilot", attribute: "INT", target: 8, dice: [6, 6] });
const awards = { type: "xp.episode", survived: ["Ayla", "Brandt"], fun: ["Ayla"] };

/** A campaign whose first three entries start it and add Ayla and Brandt. */
function campaignOf(commands, settings = {}) {
  const systems = ["xp", "lp", "book2", "own"];
  const start = { type: "campaign.start", name: "Test", date: "001-1105", systems, settings };
  const party = [AYLA, BRANDT].map((character) => ({ type: "character.add", ...character }));
  return historyOf(RULEBOOK, [start, ...party, ...commands], world);
}

/** Reverses `entry`, which has `earlier` before it and `later` after it. */
function reversing(earlier, entry, later = [], settings = {}) {
  const history = campaignOf([...earlier, entry, ...later], settings);
  const number = earlier.length + 4;
  const reversal = reversalOf(history, number);
  if (reversal.command) expect(play(history, reversal.command, world)).toMatchObject({ ok: true });
  const [sheet, other] = snapshotOf(history, "referee").characters;
  const { records } = history.state.characters.get(sheet.id);
  return { ...reversal, sheet, other, records, history, again: () => reversalOf(history, number) };
}

test("a purchase is refunded, and later ones are kept", () => {
  const { sheet, remains } = reversing([xp(10)], raise("Pilot"), [
    days(21),
    raise("Pilot"),
    raise("Gunnery"),
  ]);
  expect([sheet.skills, sheet.xp.points]).toEqual([{ Pilot: 2, Gunnery: 3, Rifle: 0 }, 4]);
  expect(remains).toEqual(["Whatever Ayla paid to raise Pilot again stays as it is."]);
});

test("the price of a second raise is said to stay, even while that raise is in training", () => {
  const train = raise("Pilot", { weeks: 2 });
  const { remains } = reversing([xp(10)], train, [days(100), train], { "xp.downtime": true });
  expect(remains).toEqual(["Whatever Ayla paid to raise Pilot again stays as it is."]);
});

test.each([1, 6])("reversing only a boost of %i says that the throw keeps its result", (die) => {
  const failure = ayla("throw", { skill: "Pilot", target: 8, dice: [1, 2] });
  const boost = ayla("xp.fate.boost", { dice: [die] });
  const { sheet, remains, history } = reversing([xp(5), { type: "session.start" }, failure], boost);
  expect([sheet.xp.points, sheet.xp.temptedFate]).toEqual([5, false]);
  expect(remains).toEqual(["Ayla's throw keeps the result that it ended with, and cannot be changed again."]);
  expect(play(history, boost, world)).toMatchObject({ ok: false, code: "not-now" });
});

test("a new skill goes, and an attribute falls back", () => {
  expect(reversing([xp(30)], raise("Medical"), [days(1)]).sheet.skills).toEqual(AYLA.skills);
  expect(reversing([xp(30)], raise("STR"), [days(1)]).sheet).toMatchObject({
    upp: AYLA.upp,
    xp: { points: 30 },
  });
});

test("a failure's lock opens and its inspiration returns", () => {
  const inspired = ayla("xp.inspire", { trait: "Pilot", points: 1 });
  const { sheet } = reversing([xp(5), inspired], raise("Pilot", { dice: [1, 1], inspiration: 1 }), [
    days(21),
  ]);
  expect([sheet.xp.points, sheet.xp.inspiration, sheet.xp.locks]).toEqual([5, { Pilot: 1 }, {}]);
});

test("a lock that was changed since is left", () => {
  const lock = (until) => ayla("xp.lock", { trait: "Pilot", until });
  const { command, remains } = reversing([], lock("100-1105"), [lock("200-1105")]);
  expect([command, remains]).toEqual([undefined, [expect.stringContaining("changed again")]]);
});

test.each([1, 100])("training is cancelled, or its level taken back, after %i days", (passed) => {
  const { sheet } = reversing([xp(5)], raise("Pilot", { weeks: 2 }), [days(passed)], { "xp.downtime": true });
  expect([sheet.skills, sheet.training, sheet.xp.points]).toEqual([AYLA.skills, {}, 5]);
});

test("an award is taken back as far as it is unspent, and only once", () => {
  const { sheet, other, remains, again } = reversing([], awards, [xp(-1)]);
  expect([sheet.xp.points, other.xp.points]).toEqual([0, 0]);
  expect(remains).toEqual([
    "Ayla's XP cannot go down by 2, but only by 1.",
    "The count of episodes stays as it is.",
  ]);
  expect(again()).toMatchObject({ reversedBy: 6, changes: [] });
});

test("points come back only up to their cap", () => {
  const inspire = (points) => ayla("xp.inspire", { trait: "Pilot", points });
  const { sheet, remains } = reversing([inspire(3)], inspire(-3), [inspire(2)], { "xp.inspirationCap": 3 });
  expect(sheet.xp.inspiration).toEqual({ Pilot: 3 });
  expect(remains).toEqual([expect.stringContaining("inspiration in Pilot cannot go up by 3, but only by 1")]);
});

describe("a programme", () => {
  const begin = ayla("book2.begin", { programme: "skills", traits: ["Pilot", "Gunnery"], dice: [6, 6] });

  test("ends, and its levels go with it", () => {
    const { sheet, remains } = reversing([], begin, [days(30)]);
    expect([sheet.skills, sheet.book2.programme, remains]).toEqual([AYLA.skills, null, []]);
  });

  test("that was stopped does not lose its levels twice, or get them back", () => {
    const stop = ayla("book2.stop");
    for (const { command, remains } of [reversing([], begin, [stop]), reversing([begin], stop)])
      expect([command, remains]).toEqual([undefined, [expect.stringContaining("programme")]]);
  });
});

describe("what acted on a throw is reversed with it", () => {
  const older = ayla("lp.grant", { trait: "Pilot", points: 3 });

  test("a point that was moved is taken from where it went", () => {
    const { sheet, remains, history } = reversing([older], boxcars, [ayla("lp.redirect")]);
    expect([sheet.lp.points, remains]).toEqual([{ Pilot: 3 }, []]);
    expect(reversalOf(history, 6)).toMatchObject({ reversedBy: 7 });
  });

  test("a point that a later throw earned stays where it was moved", () => {
    expect(reversing([], boxcars, [boxcars, ayla("lp.redirect")]).sheet.lp.points).toEqual({ INT: 1 });
  });

  test("a reversed throw has no point left to move", () => {
    const { history } = reversing([older], boxcars);
    expect(play(history, ayla("lp.redirect"), world).ok).toBe(false);
  });

  test("a failure that fate rescued gives back the level, the XP and the use of fate", () => {
    const { sheet, remains } = reversing(
      [xp(9), { type: "session.start" }],
      raise("Pilot", { dice: [2, 2] }),
      [ayla("xp.fate.boost", { dice: [6] })],
    );
    expect([sheet.skills, sheet.xp.points, sheet.xp.temptedFate, remains]).toEqual([
      AYLA.skills,
      9,
      false,
      [],
    ]);
  });
});

test("a refund is not counted as earned", () => {
  const { records, history } = reversing([xp(5), raise("Gunnery")], raise("Pilot"));
  expect(records.xp).toMatchObject({ points: 2, spent: 3 });
  expect(amountsOf(history, 7, "referee")).toMatchObject([{ label: "XP", by: 2 }]);
});

test("a skill is followed to its new name", () => {
  const { sheet, remains } = reversing([xp(5)], raise("Pilot"), [
    ayla("skill.rename", { from: "Pilot", to: "Navigation" }),
  ]);
  expect([sheet.skills, remains]).toEqual([{ Navigation: 1, Gunnery: 2, Rifle: 0 }, []]);
});

test("a level that the referee has set since is left", () => {
  const { sheet, remains } = reversing([xp(5)], raise("Pilot"), [
    ayla("character.edit", { skills: { Pilot: 1 } }),
  ]);
  expect([sheet.skills, remains]).toEqual([
    AYLA.skills,
    [expect.stringContaining("Pilot has changed again")],
  ]);
});

test("the players are not shown the notes that come back", () => {
  const notes = (notes) => ayla("character.edit", { notes });
  const { sheet, history } = reversing([notes("A spy")], notes("Loyal"));
  expect(sheet.notes).toBe("A spy");
  expect(readHistory(history, { after: 3 }, "players")).toEqual([]);
});

describe("under the table's own rule", () => {
  const rule = {
    name: "Ours",
    points: "ticks",
    pool: "shared",
    earn: [{ name: "Played", when: "episode" }],
    price: { skill: 3 },
  };
  const ticks = (points) => ayla("own.grant", { points });
  const renamed = { type: "settings.change", settings: { "own.rule": { ...rule, points: "marks" } } };

  test.each([
    ["as it was", []],
    ["with its points renamed", [renamed]],
  ])("%s, a purchase is refunded and no longer counts as gained", (_, later) => {
    const { records, remains } = reversing([ticks(4)], ayla("own.buy", { trait: "Pilot" }), later, {
      "own.rule": rule,
    });
    expect(records.own).toMatchObject({ shared: { points: 4, spent: 0 } });
    expect([records.own.gained, remains]).toEqual([new Map(), []]);
  });

  test("a renamed way keeps its count, since the rule stays", () => {
    const withWay = (name) => ({ "own.rule": { ...rule, earn: [{ name, when: "week", every: 4 }] } });
    const renaming = { type: "settings.change", settings: withWay("Drill"), renamedWays: { Study: "Drill" } };
    const { command, remains } = reversing(
      [ayla("own.earn", { way: "Study" })],
      renaming,
      [],
      withWay("Study"),
    );
    expect([command, remains]).toEqual([undefined, [expect.stringContaining("The rules stay")]]);
  });

  test("points are taken back under their new name", () => {
    const { sheet, changes, remains } = reversing([], ticks(2), [renamed], { "own.rule": rule });
    expect([sheet.own.points, remains]).toEqual([0, []]);
    expect(changes).toEqual(["Ayla's sheet changes: marks from 2 to 0."]);
  });
});

describe("a reversed entry", () => {
  const reverse = (entry, character) => ({ type: "reverse", entry, character });
  const points = (history) => snapshotOf(history, "referee").characters.map(({ xp }) => xp.points);

  test("says so under any search or filter", () => {
    const { history } = reversing([], awards);
    for (const query of [
      { search: "survival" },
      { type: "xp" },
      { character: "Brandt", before: 5, limit: 1 },
    ])
      expect(readHistory(history, query, "players")).toMatchObject([{ entry: 4, reversedBy: 5 }]);
  });

  test("may be one PC's award alone, and then the others'", () => {
    const history = campaignOf([xp(5), awards, reverse(5, "Ayla")]);
    const told = () => readHistory(history, { type: "xp.episode" }, "referee")[0];
    expect(points(history)).toEqual([5, 1]);
    expect([told().reversedBy, told().reversedFor]).toEqual([undefined, [{ character: "Ayla", by: 6 }]]);
    expect(play(history, reverse(5, "Ayla"), world).message).toBe("Entry 6 has reversed that already.");
    play(history, reverse(5), world);
    expect([points(history), told().reversedBy]).toEqual([[5, 0], 7]);
  });

  test("is not reversed again by sending the same command twice", () => {
    const { history, command } = reversing([xp(5)], xp(2));
    expect(play(history, command, world)).toMatchObject({ ok: false, code: "not-now" });
    expect(points(history)).toEqual([5, 0]);
  });

  test.each([{ type: "undo" }, reverse(5)])("is live again after $type", (command) => {
    const history = campaignOf([xp(2), reverse(4), command]);
    expect(readHistory(history, { type: "xp" }, "referee")[0].reversedBy).toBeUndefined();
    expect(points(history)).toEqual([2, 0]);
    play(history, reverse(4), world);
    expect(points(history)).toEqual([0, 0]);
  });

  test("is not reversed twice by way of an older reversal", () => {
    const history = campaignOf([xp(5), xp(2), reverse(5), reverse(6), reverse(5)]);
    expect(play(history, reverse(7), world).ok).toBe(false);
  });

  test("may be one that a batch says it reverses", () => {
    const history = campaignOf([xp(5), xp(2), { type: "batch", reverses: 5, commands: [xp(-2)] }]);
    expect(reversalOf(history, 5)).toMatchObject({ reversedBy: 6, changes: [] });
  });
});

test("time is not reversed, and only the latest jump can be shortened", () => {
  expect(reversing([], days(28)).jump).toEqual({ from: "001-1105", to: "029-1105" });
  const { jump, command, remains } = reversing([], days(28), [xp(1)]);
  expect([jump, command, remains]).toEqual([undefined, undefined, [expect.stringContaining("calendar")]]);
});
