import { z } from "zod";
import { rememberKey } from "./access.js";
import { type Api, body, json, PROBLEMS, type Services } from "./api.js";
import { grantOf, refereeAmong } from "./keys.js";

const signedInSchema = z.object({
  campaign: z.string().nullable(),
  player: z.string().nullable(),
  referee: z.boolean().describe("The browser holds a referee's key, which outranks any player's."),
});

export function signInRoute(app: Api, services: Services): void {
  app.openapi(
    {
      method: "post",
      path: "/api/session",
      summary: "Exchange a link's key for a cookie",
      security: [],
      request: {
        body: body(z.object({ key: z.string("must be text, in quotes") }, "must be an object, in braces")),
      },
      responses: {
        200: json(signedInSchema, "The campaign that a player's key opens, and for whom."),
        ...PROBLEMS,
      },
    },
    (c) => {
      const { key } = c.req.valid("json");
      rememberKey(c, services, key);
      const player = grantOf(services.database, key)?.player;
      const referee = !player || refereeAmong(c.var.grants) !== undefined;
      return c.json({ campaign: player?.campaign ?? null, player: player?.name ?? null, referee }, 200);
    },
  );
}
