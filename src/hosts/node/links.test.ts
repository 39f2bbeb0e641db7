import { expect, test } from "vitest";
import { caller } from "../../../test/support/served.mjs";
import { AT, givenTable } from "../../../test/support/table.js";

/** A browser that has opened these keys' links, in this order. */
async function browserWith(address, keys) {
  let Cookie = "";
  for (const key of keys) {
    const { headers } = await caller(address)("POST", "/session", { key }, { Cookie });
    [Cookie] = headers.get("Set-Cookie").split(";");
  }
  return (route) => caller(address)("GET", route, undefined, { Cookie });
}

test("a revoked player no longer keeps time, even with a fresh link", async () => {
  const { as, view, invite, send } = await givenTable();
  await as("referee")("PATCH", `${AT}/switches`, { timekeeper: "Ann" });
  await as("referee")("DELETE", `${AT}/links?player=Ben`);
  expect((await view("referee")).switches.timekeeper).toBe("Ann");
  await as("referee")("DELETE", `${AT}/links?player=ann`);
  expect((await view("referee")).switches.timekeeper).toBeNull();
  await invite("Ann");
  expect((await send("Ann", { type: "calendar.advance", days: 1 })).status).toBe(403);
});

test("one browser holds two players' links, and a revoked one never falls back on the other", async () => {
  const { address, keys, as } = await givenTable();
  const get = await browserWith(address, [keys.Ann, keys.Ben]);
  const playerAt = async (query) => (await get(AT + query)).body.you?.player;
  expect(await Promise.all(["?as=Ann", "?as=Ben", "", "?as=Cy"].map(playerAt))).toEqual([
    "Ann",
    "Ben",
    "Ben",
    undefined,
  ]);
  await as("referee")("DELETE", `${AT}/links?player=Ann`);
  expect(await get(`${AT}?as=Ann`)).toMatchObject({
    status: 401,
    body: { message: expect.stringContaining("revoked") },
  });
});

test("the referee's key outlasts any number of players' links in one browser", async () => {
  const { address, keys, invite } = await givenTable();
  const players = Array.from({ length: 34 }, (_, place) => `Player ${place}`);
  for (const player of players) await invite(player);
  const get = await browserWith(address, [keys.referee, ...players.map((player) => keys[player])]);
  expect((await get("/session")).body).toEqual({ referee: true });
});
