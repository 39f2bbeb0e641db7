import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { forAllCampaigns } from "../../../test/support/commands.js";
import { given } from "../../../test/support/given.js";
import { seededDice } from "../../dice/dice.js";
import { RULEBOOK } from "../../rules.js";
import { upgrade } from "../entry.js";
import { History } from "../history.js";
import { play } from "../play.js";
import { viewGrowth } from "./growth.js";

const WIN = { dice: [6, 5] };
const titlesOf = ({ campaign }, character) =>
  campaign.growth({ character }).milestones.map(({ title }) => title);

describe("a gain", () => {
  test("says who taught it and what it cost, in the result and in the history", () => {
    const table = given().xp(9).and("goal.set", { trait: "Medical" });
    for (const teaching of [true, true, false])
      table.and("xp.observe", { trait: "Medical", mentor: "Brandt", teaching, dice: [6, 6] });
    const { gains } = table.when("xp.improve", { trait: "Medical", ...WIN });
    const cause = "After two lessons from Brandt and watching Brandt. It cost 3 XP.";
    expect(gains).toEqual([
      {
        character: "Ayla",
        trait: "Medical",
        from: null,
        to: 1,
        title: "Medical-1",
        date: "001-1105",
        cause,
        isGoal: true,
      },
    ]);
    expect(table.campaign.history().at(-1).gains).toEqual(gains);
  });

  test("by study counts every week since the last level, unless some points were given by hand", () => {
    const earn = [{ name: "Study", when: "week", every: 8, check: { target: 8 } }];
    const rule = { name: "Ours", points: "successes", pool: "per-trait", earn, price: { skill: 2 } };
    const table = given({ systems: ["own"], settings: { "own.rule": { ...rule, automatic: true } } });
    const study = (dice) =>
      table.when("own.earn", { way: "Study", trait: "Pilot", times: 4 * dice.length, dice });
    study([1, 1]);
    expect(study([6, 6, 6, 6]).gains[0].cause).toBe("After 24 weeks of study. It took 2 successes.");
    expect(study([6, 6, 6, 6]).gains[0].cause).toBe("After 16 weeks of study. It took 2 successes.");
    table.and("own.grant", { trait: "Pilot", points: 1, reason: "From paper" });
    expect(study([6, 6]).gains[0].cause).toBe("It took 2 successes.");
  });

  test("that was saved by Tempting Fate counts that XP too", () => {
    const table = given()
      .xp(9)
      .and("session.start")
      .and("xp.improve", { trait: "Pilot", dice: [1, 2] });
    expect(table.when("xp.fate.boost", { dice: [6] }).gains[0].cause).toBe(
      "Learnt from experience. It cost 2 XP, and 1 XP to save the throw by Tempting Fate.",
    );
    expect(table.sheet().xp.points).toBe(6);
  });

  test("of training has the day on which the training ended", () => {
    const table = given()
      .xp(9)
      .and("xp.improve", { trait: "Pilot", weeks: 2, ...WIN });
    expect(table.when("calendar.advance", { days: 30 }).gains).toMatchObject([
      { from: 1, to: 2, date: "015-1105", cause: expect.stringMatching(/2 XP.*practice/) },
    ]);
  });

  test("of a yearly review says how many LP it took", () => {
    const table = given().lp("Pilot", 6).and("calendar.advance", { days: 365 });
    expect(table.when("lp.review", { trait: "Pilot", dice: [1, 1] }).gains).toMatchObject([
      { cause: "At the yearly review, with 6 LP." },
    ]);
  });

  test("is not made by a correction, but starts from the corrected level and follows a new name", () => {
    const table = given()
      .xp(9)
      .and("character.edit", { skills: { Pilot: 3 } });
    table
      .and("xp.improve", { trait: "Pilot", ...WIN })
      .and("skill.rename", { from: "Pilot", to: "Ship's Boat" });
    expect(titlesOf(table, "Ayla")).toEqual(["Ship's Boat 3 → 4"]);
  });

  test.each(["undo", "reverse"])("is gone after %s", (type) => {
    const table = given().xp(9);
    const { entry } = table.when("xp.improve", { trait: "Pilot", ...WIN });
    expect(titlesOf(table)).toEqual(["Pilot 1 → 2"]);
    table.and(type, { entry });
    expect(table.campaign.history().flatMap(({ gains = [] }) => gains)).toEqual([]);
    expect(titlesOf(table.and("xp.improve", { trait: "Pilot", ...WIN }))).toEqual(["Pilot 1 → 2"]);
  });

  test("that a programme takes back no longer counts", () => {
    const table = given({ systems: ["book2"] });
    table.and("book2.begin", { programme: "skills", traits: ["Pilot", "Gunnery"], dice: [6, 6] });
    expect(table.campaign.growth().headline).toBe("2 levels so far");
    expect(table.and("book2.stop").campaign.growth().headline).toBe("No new levels so far");
  });

  test("always goes from the level before to the level after", () => {
    let count = 0;
    forAllCampaigns((commands) => {
      const [history, world] = [new History(RULEBOOK), { dice: seededDice(1), now: () => new Date(0) }];
      const levelIn = ({ characters }, { character, trait }) => {
        const { attributes, skills } = [...characters.values()].find(({ name }) => name === character);
        return attributes[trait] ?? skills.get(trait) ?? null;
      };
      for (const command of commands) {
        const before = history.state;
        const { gains = [] } = play(history, command, world);
        for (const gain of gains) {
          const steps = gains.filter(
            ({ character, trait }) => character === gain.character && trait === gain.trait,
          );
          expect([steps[0].from, steps.at(-1).to]).toEqual([
            levelIn(before, gain),
            levelIn(history.state, gain),
          ]);
          count += 1;
        }
      }
    }, 20);
    expect(count).toBeGreaterThan(10);
  });
});

test("an award keeps its reason and its episode, and attending is no milestone", () => {
  const table = given().and("episode.end");
  table.and("episode.end", { title: "Adrift", awards: { fun: [{ character: "Ayla", reason: "The song" }] } });
  expect(table.campaign.growth({ character: "Ayla" })).toMatchObject({
    headline: "No new levels in 2 episodes",
    milestones: [{ kind: "award", title: "Fun", cause: "The song", episode: "Episode 2, Adrift" }],
  });
});

test.each([1, 2])("a campaign of format %i has its gains and awards", (version) => {
  const lines = readFileSync(`test/formats/${version}/campaign.jsonl`, "utf8").trim().split("\n");
  const entries = lines.map((line) => JSON.parse(line)).filter(({ events }) => events);
  for (const entry of entries) upgrade(entry, version);
  const { milestones } = viewGrowth(new History(RULEBOOK, entries), {}, "referee");
  const causes = milestones.map(({ kind, cause }) => `${kind}: ${cause}`).join("\n");
  for (const words of [/gain: .*It cost \d+ XP/, /gain: .*practice/, /gain: On taking up/, /award: /])
    expect(causes).toMatch(words);
});
