import { expect, onTestFinished, vi } from "vitest";
import { startServer } from "../../src/hosts/node/server.js";
import { SETUP } from "./commands.js";
import { AYLA, BRANDT, FIXER } from "./given.js";
import { scratchFolder } from "./scratch.js";
import { caller, listen } from "./served.mjs";

export const AT = "/campaigns/test";

/** A served campaign, in which Ann plays Ayla, Ben plays Brandt and Cy plays Cora. Their ids are chr-2 to chr-4. */
export async function givenTable(options = {}, { npc = FIXER, notes = "A secret heir" } = {}) {
  const folder = scratchFolder();
  const server = await startServer({ folder, port: 0, ...options });
  onTestFinished(async () => void (await server.stop()));
  const [address, key] = server.refereeLink.split("/#key=");
  const keys = { referee: key };
  const as = (who) => caller(address, keys[who]);
  const send = (who, command, headers) => as(who)("POST", `${AT}/commands`, command, headers);
  async function play(...commands) {
    for (const command of commands) expect((await send("referee", command)).body).toMatchObject({ ok: true });
  }
  async function invite(player, at = AT) {
    keys[player] = (await as("referee")("POST", `${at}/links`, { player })).body.key;
  }

  await as("referee")("POST", "/campaigns", SETUP);
  const party = [
    { ...AYLA, player: "Ann", notes },
    { ...BRANDT, player: "Ben" },
    { name: "Cora", upp: "777777", player: "Cy" },
    { ...npc, npc: true },
  ];
  await play(...party.map((character) => ({ type: "character.add", ...character })));
  for (const player of ["Ann", "Ben", "Cy"]) await invite(player);

  async function watch(who, headers, query) {
    const events = [];
    const stream = await listen(address, keys[who], "test", (event) => events.push(event), headers, query);
    const all = (name) => events.filter(({ event }) => event === name).map(({ data }) => JSON.parse(data));
    await vi.waitFor(() => expect(all("table")).not.toEqual([]));
    return { ...stream, events, all };
  }
  return {
    folder,
    server,
    address,
    keys,
    as,
    send,
    play,
    invite,
    watch,
    view: async (who) => (await as(who)("GET", AT)).body,
  };
}
