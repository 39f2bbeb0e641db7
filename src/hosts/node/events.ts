import { type SSEMessage, streamSSE } from "hono/streaming";
import { z } from "zod";
import type { News, Watcher } from "../../table/live-feed.js";
import { deny } from "../../table/problems.js";
import { takeSeat } from "../../table/routes/route.js";
import { type Api, PROBLEMS, type Services } from "./api.js";
import { callerOf } from "./routing.js";

/** A page that hears nothing for much longer than this knows that it is out of touch. */
const PING_EVERY_MS = 3_000;
const STREAMS_A_KEY = 100;

function* messagesOf(news: News, takesPatches: boolean): Generator<SSEMessage> {
  if ("trouble" in news) {
    yield { event: "trouble", data: JSON.stringify({ message: news.trouble }) };
    return;
  }
  const { entries, view, patch } = news;
  for (const entry of entries) yield { event: "entry", data: JSON.stringify(entry), id: `${entry.entry}` };
  const [event, data] = takesPatches && patch ? ["patch", patch] : ["table", view];
  yield { event, data: JSON.stringify(data), id: `${view.snapshot.entries}` };
}

export function eventRoute(app: Api, services: Services): void {
  const { streams } = services;
  app.openapi(
    {
      method: "get",
      path: "/api/campaigns/{id}/events",
      summary: "Follow the table live",
      description:
        "Server-sent events. Each change sends an `entry` for every new entry of the history, and then the `table`. " +
        "A reader that falls behind gets every entry, but only the latest table. " +
        "`trouble` says that the file cannot be read, and `ping` that the line is alive.",
      request: {
        params: z.object({ id: z.string() }),
        query: z.object({
          patches: z
            .stringbool('must be "true" or "false"')
            .optional()
            .describe("After the first `table`, sends a `patch` (RFC 6902) in place of each."),
        }),
        headers: z.object({
          "last-event-id": z.coerce
            .number("must be the number of an entry")
            .int()
            .min(0)
            .optional()
            .describe("Resumes after this entry."),
        }),
      },
      responses: {
        200: { description: "The stream.", content: { "text/event-stream": { schema: { type: "string" } } } },
        ...PROBLEMS,
      },
    },
    async (c) => {
      const { table, seat } = await takeSeat(callerOf(c, services), c.req.param("id"));
      if ([...streams.keys()].filter(({ hash }) => hash === seat.hash).length >= STREAMS_A_KEY)
        deny("too-many", "This link is open in too many places at once.");
      // Tells proxies to pass each event on at once.
      c.header("X-Accel-Buffering", "no");
      return streamSSE(c, async (stream) => {
        const pings = setInterval(() => {
          // A reader that has stopped gets no more.
          if (!c.env.outgoing.writableNeedDrain) void stream.writeSSE({ event: "ping", data: "null" });
        }, PING_EVERY_MS);
        async function send(news: News): Promise<void> {
          for (const message of messagesOf(news, c.req.valid("query").patches === true))
            await stream.writeSSE(message);
        }
        await new Promise<void>((end) => {
          const watcher: Watcher = { seat, after: c.req.valid("header")["last-event-id"], send, end };
          const leave = (): void => table.feed.leave(watcher);
          streams.set(seat, leave);
          stream.onAbort(leave);
          table.feed.join(watcher);
        });
        streams.delete(seat);
        clearInterval(pings);
      });
    },
  );
}
