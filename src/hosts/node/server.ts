import { join, resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { openSoundDatabase, reportDamage } from "../../stores/sqlite/damaged-database.js";
import { FolderStorage } from "../../stores/sqlite/folder-storage.js";
import { host } from "../../surroundings.js";
import { Campaigns } from "../../table/campaigns.js";
import { cookieNameFor } from "./access.js";
import { createApp } from "./app.js";
import { linkTo, newKey } from "./keys.js";
import { Listener } from "./listener.js";
import { linkToRunningServer } from "./running.js";

interface ServerOptions {
  folder: string;
  port: number;
  lan?: boolean;
  publicUrl?: URL;
}

interface Server {
  refereeLink: string;
  /** Trouble that was found at the start. Each campaign's pages show it too. */
  warning?: string;
  /**
   * Gives the warnings about campaigns that no page can show any more.
   * Missing if the link is to a server that was already running.
   */
  stop?(): Promise<string[]>;
}

/** A folder has one server at a time. */
export async function startServer({ folder, port, lan = false, publicUrl }: ServerOptions): Promise<Server> {
  const database = openSoundDatabase(folder);
  const running = await linkToRunningServer(database);
  if (running) return { refereeLink: running };

  const storage = new FolderStorage(resolve(folder), database);
  storage.survey();
  const campaigns = new Campaigns(storage, host);
  const listener: Listener = new Listener(
    port,
    publicUrl,
    getRequestListener((request, env) => app.fetch(request, env)),
  );
  const cookie = cookieNameFor(join(resolve(folder), ".boxcars"));
  const app = createApp({ database, campaigns, listener, cookie, streams: new Map() });
  const { key, hash } = newKey();
  try {
    await listener.listen(lan);
    database.addRefereeKey(hash);
    database.port = listener.port;
  } catch (error) {
    listener.stop();
    throw error;
  }
  const warning = reportDamage(folder);
  if (warning) for (const id of await storage.ids()) (await campaigns.table(id)).warning ??= warning;
  return {
    refereeLink: linkTo(listener.localAddress, key),
    warning,
    async stop(): Promise<string[]> {
      listener.stop();
      return (await campaigns.close()).filter((some) => !warning || !some.endsWith(warning));
    },
  };
}
