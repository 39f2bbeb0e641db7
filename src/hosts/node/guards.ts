import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { deny } from "../../table/problems.js";
import type { Env, Services } from "./api.js";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Nothing here asks for https, which a home network does not have. */
export const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: SELF,
    imgSrc: [...SELF, "data:"],
    objectSrc: NONE,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: "same-origin",
});

export function checkSite({ listener }: Services): MiddlewareHandler<Env> {
  return (c, next) => {
    const { hostname, origin: own } = new URL(c.req.url);
    if (!listener.answersTo(hostname))
      deny(
        "forbidden",
        "Boxcars does not answer to this address. For phones, start it with --lan; for a tunnel or proxy, with --public-url.",
      );
    const origin = c.req.header("Origin");
    if (origin !== undefined && origin !== own && origin !== listener.publicUrl?.origin)
      deny("forbidden", "Boxcars takes requests from its own pages only.");
    return next();
  };
}

const WINDOW_MS = 10_000;
const REQUESTS = { referee: 10_000, player: 1_000, stranger: 200 };

/** Counts by key, since behind a proxy everybody has the same address. Strangers use up only each other's share. */
export function limitRate(): MiddlewareHandler<Env> {
  const counts = new Map<string, number>();
  let windowEnds = 0;
  return (c, next) => {
    if (Date.now() > windowEnds) {
      counts.clear();
      windowEnds = Date.now() + WINDOW_MS;
    }
    const [grant] = c.var.grants;
    const who = grant?.hash ?? c.env.incoming.socket.remoteAddress ?? "";
    const count = (counts.get(who) ?? 0) + 1;
    counts.set(who, count);
    if (count <= (grant ? REQUESTS[grant.player ? "player" : "referee"] : REQUESTS.stranger)) return next();
    c.header("Retry-After", `${WINDOW_MS / 1000}`);
    return deny("too-many", "That is too many requests. Try again in ten seconds.");
  };
}
