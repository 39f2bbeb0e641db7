import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { type Api, PROBLEMS, params } from "../api.js";
import type { Watcher } from "../live-feed.js";
import { deny } from "../problems.js";

/** A page that hears nothing for longer than this knows that it is out of touch. */
const PING_EVERY_MS = 10_000;
const STREAMS_A_KEY = 100;

export function eventRoutes(app: Api): void {
  app.openapi(
    {
      method: "get",
      path: "/api/campaigns/{id}/events",
      summary: "Follow the table live",
      description:
        "Server-sent events. Each change sends an `entry` for every new entry of the history, and then the `table`. " +
        "`trouble` says that the file cannot be read, and `ping` that the line is alive.",
      request: {
        params,
        headers: z.object({
          "last-event-id": z.coerce.number().int().min(0).optional().describe("Resumes after this entry."),
        }),
      },
      responses: {
        200: { description: "The stream.", content: { "text/event-stream": { schema: { type: "string" } } } },
        ...PROBLEMS,
      },
    },
    (c) => {
      const { room, seat } = c.var;
      if (room.feed.count(seat) >= STREAMS_A_KEY)
        deny("too-many", "This link is open in too many places at once.");
      // Tells proxies to pass each event on at once.
      c.header("X-Accel-Buffering", "no");
      return streamSSE(c, async (stream) => {
        let written = Promise.resolve();
        const send = (event: string, data: unknown, id?: number): void => {
          const message = { event, data: JSON.stringify(data), id: id?.toString() };
          written = written.then(() => stream.writeSSE(message));
        };
        const pings = setInterval(() => send("ping", null), PING_EVERY_MS);
        await new Promise<void>((end) => {
          const watcher: Watcher = { seat, reached: c.req.valid("header")["last-event-id"], send, end };
          stream.onAbort(() => room.feed.dismiss((some) => some === watcher));
          room.feed.join(watcher);
        });
        clearInterval(pings);
      });
    },
  );
}
