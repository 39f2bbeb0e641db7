import type { ServerDatabase } from "../../stores/sqlite/server-database.js";
import { linkTo, newKey } from "./keys.js";

/** It may be in the middle of opening a long campaign. */
const PATIENCE_MS = 5_000;

/** A referee's link to the server that already serves this folder, if one does. Only that one knows a new key. */
export async function linkToRunningServer(database: ServerDatabase): Promise<string | undefined> {
  const { port } = database;
  if (port === undefined) return undefined;
  const [address, { key, hash }] = [`http://127.0.0.1:${port}`, newKey()];
  database.addRefereeKey(hash);
  const answer: unknown = await fetch(`${address}/api/session`, {
    headers: { Authorization: `Bearer ${key}`, Connection: "close" },
    redirect: "error",
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  if (Object(answer).referee === true) return linkTo(address, key);
  database.removeKey(hash);
  return undefined;
}
