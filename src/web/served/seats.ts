import { campaignRoute } from "../table.js";

// A browser's tabs share one cookie, which may hold the keys of several players. So each tab remembers whose seat it
// took at a campaign, and names that player in its requests.

const playersByRoute = new Map<string, string>();

export function keepSeat(campaign: string | null, player: string | null): void {
  if (campaign !== null && player !== null) playersByRoute.set(campaignRoute(campaign), player);
}

/** The address at which this tab asks for a route of the API. */
export function addressOf(route: string): string {
  const player = playersByRoute.get(/^\/campaigns\/[^/?]+/.exec(route)?.[0] ?? "");
  if (player === undefined) return `/api${route}`;
  return `/api${route}${route.includes("?") ? "&" : "?"}${new URLSearchParams({ as: player })}`;
}
