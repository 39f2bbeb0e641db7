import { createHash } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie, setCookie } from "hono/cookie";
import { nameKey } from "../../campaign/basics/names.js";
import { deny } from "../../table/problems.js";
import type { Env, Services } from "./api.js";
import { type Grant, grantOf, refereeAmong } from "./keys.js";

/** A browser may hold links to several campaigns, and for several players in each. */
const KEYS_IN_COOKIE = 32;
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Cookies ignore ports, so two servers on one machine need different names. */
export function cookieNameFor(path: string): string {
  return `boxcars-${createHash("sha256").update(path).digest("hex").slice(0, 8)}`;
}

function keysInCookie(c: Context<Env>, services: Services): string[] {
  return getCookie(c, services.cookie)?.split(".", KEYS_IN_COOKIE) ?? [];
}

/** The key of a bearer token, or else those of the cookie, newest first. */
function keysSent(c: Context<Env>, services: Services): string[] {
  const bearer = /^Bearer +(\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  return bearer === undefined ? keysInCookie(c, services) : [bearer];
}

export function rememberKey(c: Context<Env>, services: Services, key: string): void {
  const { player } =
    grantOf(services.database, key) ??
    deny("unauthorised", "This link has been revoked or is incomplete. Ask the referee for a new one.");
  const [referees, players]: [string[], string[]] = player ? [[], [key]] : [[key], []];
  for (const other of keysInCookie(c, services)) {
    const grant = grantOf(services.database, other);
    // A new key replaces the one that opened the same seat.
    if (grant && (grant.player?.campaign !== player?.campaign || grant.player?.name !== player?.name))
      (grant.player ? players : referees).push(other);
  }
  // The referee's key goes first, so that a full cookie never drops it.
  setCookie(c, services.cookie, [...referees, ...players].slice(0, KEYS_IN_COOKIE).join("."), {
    httpOnly: true,
    sameSite: "Strict",
    secure: c.req.header("Origin")?.startsWith("https:"),
    path: "/api",
    maxAge: COOKIE_SECONDS,
  });
}

/** All tabs share one cookie, so a tab says with `?as=` which player it is for. That can only narrow its rights. */
export function identify(services: Services): MiddlewareHandler<Env> {
  return (c, next) => {
    const name = c.req.query("as");
    const isMeant = ({ player }: Grant): boolean =>
      !player || name === undefined || nameKey(player.name) === nameKey(name);
    const grants = keysSent(c, services).flatMap((key) => grantOf(services.database, key) ?? []);
    c.set("grants", grants.filter(isMeant));
    return next();
  };
}

export const needsKey: MiddlewareHandler<Env> = (c, next) => {
  if (c.var.grants.length > 0) return next();
  c.header("WWW-Authenticate", "Bearer");
  // Only a page that has had a player's seat names its player.
  if (c.req.query("as") !== undefined)
    deny("unauthorised", "Your link has been revoked. Ask the referee for a new one.");
  return deny(
    "unauthorised",
    "Open Boxcars through your link. Players get theirs from the referee, whose own is printed when Boxcars starts.",
  );
};

function atMost(maxSize: number, written: string): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => deny("too-large", `A request can hold at most ${written}.`) });
}

const BODY_LIMITS = {
  player: atMost(64 * 1024, "64 kB"),
  referee: atMost(16 * 1024 ** 2, "16 MB"),
};

/** These routes keep to a limit of their own as they read. `bodyLimit` would first hold a chunked body in memory. */
const TAKES_CAMPAIGN = /^\/api\/(restorations|comparisons|campaigns\/[^/]+\/continuations)$/;

export const limitBody: MiddlewareHandler<Env> = (c, next) => {
  if (!refereeAmong(c.var.grants)) return BODY_LIMITS.player(c, next);
  return TAKES_CAMPAIGN.test(c.req.path) ? next() : BODY_LIMITS.referee(c, next);
};
