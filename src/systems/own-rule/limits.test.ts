import { describe, expect, test } from "vitest";
import { given, refused } from "../../../test/support/given.js";
import { digestOf } from "./digest.js";

const under = (rule) => given({ systems: ["own"], settings: { "own.rule": rule } });

/** A point each session and one for a failed throw; a level costs three times its number; one raise between adventures. */
const HOUSE = {
  name: "House",
  points: "points",
  pool: "shared",
  earn: [
    { name: "Played", when: "session" },
    { name: "Failure", when: "throw", if: "effect < 0" },
  ],
  price: { skill: "3 * sought" },
  rises: { most: 1, per: "episode" },
};
const studying = (way, more) => ({
  ...{ name: "Study", points: "marks", pool: "per-trait", price: { skill: 2 } },
  earn: [{ name: "Study", when: "week", ...way }],
  ...more,
});
const study = (trait, more) => ["own.earn", { way: "Study", trait, ...more }];
const FAILURE = ["throw", { skill: "Pilot", target: 8, dice: [1, 2] }];

test("a point each session and one for a failed throw, and one raise between adventures", () => {
  const table = under(HOUSE).and("session.start", { present: ["Ayla"] });
  expect(table.campaign.snapshot().episode.sessionAwards).toMatchObject([
    { id: "own Played", suggested: ["Ayla"] },
  ]);
  table.and(...FAILURE).and("throw", { skill: "Pilot", target: 8, dice: [4, 4] });
  expect(table.when("session.end", { awards: { "own Played": ["Ayla"] } }).text).toBe(
    "Game session 1 ends. Ayla earns 1 point for Played, and has 2.",
  );
  expect(table.when("own.buy", { trait: "Rifle" })).toEqual(refused("insufficient", "needs 3 points"));
  table.and("own.grant", { points: 7 }).and("own.buy", { trait: "Rifle" });
  table.and("session.start").and("session.end");
  expect(table.when("own.buy", { trait: "Pilot" })).toEqual(refused("limit", "until the end of the episode"));
  table.and("episode.end").and("own.buy", { trait: "Pilot" });
  expect(table.sheet()).toMatchObject({ skills: { Pilot: 2, Rifle: 1 }, own: { points: 0 } });
});

test("players read that rule without a formula", () =>
  expect(digestOf(HOUSE)).toEqual([
    "Each character has one pool of points, for any trait.",
    "Played: at the end of a game session, earn 1 point.",
    "Failure: a task throw of two dice earns 1 point if the throw fails.",
    "A skill level costs (in points) 3 times the new level. A new skill starts at 1.",
    "So levels 1, 2, 3 and 4 cost 3, 6, 9 and 12.",
    "Attributes do not rise.",
    "A player buys a rise when they choose.",
    "A character gains at most 1 rise in each episode.",
  ]));

describe("a way's limit", () => {
  test.each([
    ["session", (table) => table.and("session.start"), (table) => table.and("session.end")],
    [
      "episode",
      (table) => table.and("session.start").and("session.end"),
      (table) => table.and("episode.end"),
    ],
    [
      "year",
      (table) => table.and("calendar.advance", { days: 364 }),
      (table) => table.and("calendar.advance", { days: 1 }),
    ],
  ])("holds for each tally until the %s ends", (per, goOn, end) => {
    const table = under(studying({ limit: { most: 2, per } }));
    expect(table.when(...study("Pilot", { times: 3 }))).toEqual(refused("limit", "after 2 of these 3"));
    goOn(table.and(...study("Pilot", { times: 2 })).and(...study("Rifle")));
    expect(table.when(...study("Pilot"))).toEqual(refused("limit", "only twice"));
    end(table).and(...study("Pilot", { times: 2 }));
    expect(table.sheet().own.tallies).toEqual({ Pilot: 4, Rifle: 1 });
  });

  test("is not used by a failed check", () => {
    const table = under(studying({ check: { target: 8 }, limit: { most: 1, per: "year" } }));
    expect(table.and(...study("Pilot", { times: 2, dice: [1, 1, 6, 6] })).sheet().own.tallies).toEqual({
      Pilot: 1,
    });
  });

  test("lets a throw go ahead, and says why it earns nothing", () => {
    const table = under({ ...HOUSE, earn: [{ ...HOUSE.earn[1], limit: { most: 1, per: "session" } }] });
    expect(table.and(...FAILURE).when(...FAILURE).text).toContain(
      "Failure pays only once in each game session",
    );
    expect(table.sheet().own.points).toBe(1);
  });

  test.each(["session", "episode"])("counts an award toward the %s that it ends", (per) => {
    const table = under({ ...HOUSE, earn: [{ name: "Played", when: per, limit: { most: 1, per } }] });
    table.and("session.start").and(`${per}.end`, { awards: { "own Played": ["Ayla"] } });
    expect(table.and("own.earn", { way: "Played" }).sheet().own.points).toBe(2);
    const { awards, sessionAwards } = table.campaign.snapshot().episode;
    expect([...awards, ...sessionAwards][0].suggested).toEqual(["Brandt"]);
  });

  test("makes a character sit out a week in jump", () => {
    const table = under(studying({ limit: { most: 1, per: "year" } }));
    table.and("week.choose", { activity: "own.Study", trait: "Pilot" }).and("week.play");
    expect(table.when("week.play").text).toContain("Ayla sits out the week. Study pays only once");
  });

  test("follows a renamed way and a renamed skill", () => {
    const limit = { most: 1, per: "year" };
    const table = under(studying({ limit })).and(...study("Pilot"));
    table.and("settings.change", {
      settings: { "own.rule": studying({ name: "Drill", limit }) },
      renamedWays: { Study: "Drill" },
    });
    table.and("skill.rename", { from: "Pilot", to: "Flying" });
    expect(table.when("own.earn", { way: "Drill", trait: "Flying" })).toEqual(refused("limit"));
  });
});

test("a reversal gives back the payment and the rise that it cancels", () => {
  const limit = { most: 1, per: "year" };
  const table = under(studying({ name: "Hard study", amount: 2, limit }, { automatic: true, rises: limit }));
  const earning = ["own.earn", { way: "Hard study", trait: "Pilot" }];
  table.and("reverse", { entry: table.when(...earning).entry });
  expect(table.and(...earning).sheet().skills.Pilot).toBe(2);
});

test("the result and the sheet say what holds back a trait that is paid for", () => {
  const table = under(studying({}, { automatic: true, rises: { most: 1, per: "episode" } }));
  const why = "held back. The rule allows 1 rise in each episode";
  expect(table.when(...study("Pilot", { times: 4 })).text).toContain(why);
  expect(table.sheet().marks.at(-1).value).toContain(why);
  expect(table.and("episode.end").sheet().marks.at(-1).value).toBe("and ready to buy");
  expect(table.and("own.buy", { trait: "Pilot" }).sheet()).toMatchObject({ skills: { Pilot: 3 }, marks: [] });
});

describe("a teacher", () => {
  const TAUGHT = studying({ teacher: true }, { automatic: true });

  test.each([
    ["ineligible", "needs a teacher", TAUGHT, study("Medical")],
    ["ineligible", "someone else", TAUGHT, study("Pilot", { mentor: "Ayla" })],
    ["ineligible", "cannot teach", TAUGHT, study("Pilot", { mentor: "Brandt" })],
    ["ineligible", "needs more than 1", TAUGHT, study("Engineering", { mentor: "Brandt", times: 3 })],
    ["invalid", "takes no teacher", studying({}), study("Medical", { mentor: "Brandt" })],
  ])("is refused as %s: %s", (code, message, rule, command) =>
    expect(under(rule).when(...command)).toEqual(refused(code, message)),
  );

  test("may be a stranger, and teaches in a week in jump", () => {
    const table = under(TAUGHT).and(...study("Medical", { mentor: "A passenger" }));
    table.and("week.choose", { activity: "own.Study", trait: "Medical", mentor: "Brandt" });
    expect(table.when("week.play").text).toContain("Brandt teaches Ayla.");
    expect(table.sheet().skills.Medical).toBe(1);
  });
});

test.each([
  ["3 points a session", {}, {}, 1, 9],
  ["three sessions an episode", {}, {}, 3, 3],
  ["one rise an episode", {}, { rises: { most: 1, per: "episode" } }, 10, 2],
  ["one payment an episode", { limit: { most: 1, per: "episode" } }, {}, 3, 9],
])("a plan for 27 points' worth of levels allows for %s", (_, way, more, sessions, episodes) => {
  const earn = [{ name: "Played", when: "session", amount: 3, ...way }];
  const { campaign } = under({ ...HOUSE, earn, rises: undefined, ...more });
  const chanceIn = (episodes) =>
    campaign.plan("Ayla", "Pilot", { system: "own", to: 4, sessions, episodes }).chance;
  expect([chanceIn(episodes - 1) ?? 0, chanceIn(episodes)]).toEqual([0, 1]);
});
