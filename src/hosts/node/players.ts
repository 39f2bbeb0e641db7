import { toDataURL } from "qrcode";
import { z } from "zod";
import * as field from "../../campaign/contract/fields.js";
import { gives, type Route, route, tableRoute } from "../../table/routes/route.js";
import { type Invitation, invitationSchema, type Network, networkSchema } from "../../table/views.js";
import type { Services } from "./api.js";
import { linkTo, newKey } from "./keys.js";

const NETWORK = gives(networkSchema, "How the server can be reached.");

/** The routes that only a server has: links, and the network. */
export function playerRoutes({ database, listener, streams }: Services): Route[] {
  return [
    tableRoute("POST", "/links", {
      summary: "Make a fresh link for a player",
      description:
        "It lets them act for the PCs whose `player` is this name. Their older links keep working.",
      body: field.group({ player: field.name }),
      answer: { schema: invitationSchema, description: "Shown only this once.", isNew: true },
      async run(table, { body }): Promise<Invitation> {
        const { key, hash } = newKey();
        const player = await table.invite(body.player, hash);
        const { addresses } = listener.network;
        const urls = (addresses.length > 0 ? addresses : [listener.localAddress]).map((address) =>
          linkTo(address, key),
        );
        const links = await Promise.all(
          urls.map(async (url) => ({ url, qr: await toDataURL(url, { scale: 8, margin: 3 }) })),
        );
        return { player, key, links };
      },
    }),
    tableRoute("DELETE", "/links", {
      summary: "Revoke all of a player's links",
      query: z.object({ player: field.name }),
      run: (table, { query }) => table.revoke(query.player),
    }),
    route("DELETE", "/referee-links", {
      summary: "Revoke every referee's link but the caller's",
      run({ seatAt }): void {
        // The referee has the same seat at every table.
        const own = seatAt("")?.hash;
        if (own) database.removeRefereeKeysBut(own);
        for (const [{ player, hash }, end] of streams) if (player === undefined && hash !== own) end();
      },
    }),
    route("GET", "/network", {
      summary: "Say whether phones can join",
      answer: NETWORK,
      run: () => listener.network,
    }),
    route("PUT", "/network", {
      summary: "Open the server to its network, or close it, until it stops",
      body: field.group({ lan: field.flag }),
      answer: NETWORK,
      async run({ body: { lan } }): Promise<Network> {
        await listener.listen(lan);
        // Those who are still let in come back by themselves.
        if (!lan) for (const end of streams.values()) end();
        return listener.network;
      },
    }),
  ];
}
