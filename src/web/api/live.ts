import { useEffect, useState } from "react";
import { campaignRoute } from "../table.js";
import { queries } from "./client.js";
import { LIVE } from "./reads.js";

const RETRY_MS = 1_500;
/** The server pings every ten seconds. */
const SILENCE_MS = 25_000;

export const OUT_OF_TOUCH = "Out of touch with the referee's laptop. Trying again…";

/** Follows a campaign's stream until the function that it gives is called. */
function follow(route: string, report: (trouble: string | undefined) => void): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function after(delay: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, delay);
  }

  function hangUp(): void {
    clearTimeout(timer);
    source?.close();
  }

  function lost(): void {
    hangUp();
    report(OUT_OF_TOUCH);
    // A stream cannot say why it was refused, as when a link is revoked. An ordinary request can.
    void queries.invalidateQueries({ queryKey: [route] }, { cancelRefetch: false });
    after(RETRY_MS, connect);
  }

  function connect(): void {
    hangUp();
    // Browsers allow six connections to a server, so a hidden tab gives its own up.
    if (document.hidden) return;
    source = new EventSource(`/api${route}/events`);
    after(SILENCE_MS, lost);
    source.addEventListener("error", lost);
    source.addEventListener("ping", () => after(SILENCE_MS, lost));
    source.addEventListener("trouble", ({ data }) => report(JSON.parse(data).message));
    source.addEventListener("table", ({ data }) => {
      report(undefined);
      void queries.cancelQueries({ queryKey: [route] }, { revert: false });
      queries.setQueryData([route], JSON.parse(data));
      void queries.invalidateQueries({ queryKey: [LIVE] });
    });
  }

  const listening = new AbortController();
  document.addEventListener("visibilitychange", connect, listening);
  addEventListener("online", connect, listening);
  addEventListener("offline", lost, listening);
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}

/** Keeps the table up to date, and gives what is wrong while it cannot. */
export function useLiveTable(id: string, isAllowed: boolean): string | undefined {
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => (isAllowed ? follow(campaignRoute(id), setTrouble) : undefined), [id, isAllowed]);
  return trouble;
}
