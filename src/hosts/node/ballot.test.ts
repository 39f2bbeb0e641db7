import { describe, expect, test, vi } from "vitest";
import { AT, givenTable } from "../../../test/support/table.js";
import { ServerDatabase } from "../../stores/sqlite/server-database.js";

const IDS = { Ann: "chr-2", Ben: "chr-3", Cy: "chr-4" };

async function givenBallot(table) {
  const post = async (who, path, body) => (await table.as(who)("POST", `${AT}/ballot${path}`, body)).body;
  await post("referee", "", { characters: ["Ayla", "Brandt", "Cora"] });
  return {
    post,
    vote: (who, whose, reason) =>
      post(who, "/votes", { voter: IDS[who], candidate: IDS[whose] ?? null, reason }),
    async close(slips) {
      return (await post("referee", "/closing", { slips })) || (await table.view("Ann")).ballot.winners;
    },
  };
}

describe("the secret ballot", () => {
  test("sends every client the same bytes, whoever chose whom", async () => {
    async function transcript(choices) {
      const table = await givenTable();
      const streams = await Promise.all(["referee", "Ann", "Ben", "Cy"].map((who) => table.watch(who)));
      const { vote, close } = await givenBallot(table);
      const answers = [];
      for (const [who, whose] of Object.entries(choices)) answers.push(await vote(who, whose));
      await table.play({ type: "xp.episode", mvp: await close() });
      await vi.waitFor(() =>
        expect(streams.map(({ all }) => all("table").at(-1).snapshot.entries)).toEqual([6, 6, 6, 6]),
      );
      const reads = await Promise.all(
        ["", "/history", "/export?format=campaign", "/export?format=history-csv"].map(
          async (route) => (await table.as("referee")("GET", `${AT}${route}`)).body,
        ),
      );
      const heard = streams.map(({ events }) => events.filter(({ event }) => event !== "ping"));
      return JSON.stringify([answers, heard, reads]).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "");
    }
    const one = await transcript({ Ann: "Cy", Ben: "Cy", Cy: "Ann" });
    expect(one).toContain("Cora earns 2 XP for Survival and MVP");
    expect(await transcript({ Ann: "Cy", Ben: "Cy", Cy: "Ben" })).toBe(one);
    expect(await transcript({ Ann: "nobody", Ben: "Cy", Cy: "nobody" })).toBe(one);
  });

  test("gives a player one vote, however many PCs they run", async () => {
    const table = await givenTable();
    await table.play(
      { type: "character.edit", character: "Cora", player: "ann", reason: "test" },
      { type: "character.edit", character: "Brandt", player: null, reason: "test" },
    );
    const { vote } = await givenBallot(table);
    expect((await table.view("Ann")).ballot.voters).toMatchObject([
      { name: "Ann", characters: ["chr-2", "chr-4"] },
      { name: "Brandt" },
    ]);
    await vote("Ann", "Ben");
    expect((await vote("Ann", "Ben")).message).toContain("already voted");
  });

  test("holds a vote for one's own PC, with its reason, for the referee alone to rule on", async () => {
    const table = await givenTable();
    const { vote, post, close } = await givenBallot(table);
    expect((await vote("Ann", "Ann")).message).toContain("needs a reason");
    await vote("Ann", "Ann", "I landed the ship");
    expect(JSON.stringify(await table.view("Ben"))).not.toContain("landed");
    expect((await table.view("referee")).ballot.voters[0].selfVote.reason).toBe("I landed the ship");
    expect((await close()).message).toBe("A vote is waiting for your ruling.");
    await post("referee", "/rulings", { voter: IDS.Ann, accepted: false });
    await vote("Ann", "Ben");
    expect(await close()).toEqual(["Brandt"]);
  });

  test("adds paper slips, but no more than there are voters left", async () => {
    const { vote, close } = await givenBallot(await givenTable());
    await vote("Ann", "Ben");
    expect((await close({ Cora: 3 })).message).toContain("2 voters have yet to vote");
    expect(await close({ Cora: 2 })).toEqual(["Cora"]);
  });

  test("keeps only its winners after closing, and has them again when the awards are undone", async () => {
    const table = await givenTable();
    const { vote, close } = await givenBallot(table);
    await vote("Ann", "Ben");
    await close();
    const { roll, tally } = new ServerDatabase(table.folder).readRecord("test").ballot;
    expect([roll.voters, roll.winners, tally]).toEqual([[], ["chr-3"], {}]);
    await table.play({ type: "xp.episode" });
    expect((await table.view("Ann")).ballot).toBeNull();
    await table.play({ type: "undo" });
    expect((await table.view("Ann")).ballot.winners).toEqual(["Brandt"]);
  });
});
