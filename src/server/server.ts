import { resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app.js";
import { Keys } from "./keys.js";
import { Listener } from "./listener.js";
import { linkTo } from "./routes/sign-in.js";
import { Shelf } from "./shelf.js";
import { Store } from "./store.js";

interface ServerOptions {
  folder: string;
  port: number;
  lan?: boolean;
  publicUrl?: URL;
}

interface RunningServer {
  refereeLink: string;
  /** Gives the warnings about campaigns that no page can show any more. */
  stop(): string[];
}

export async function startServer({
  folder,
  port,
  lan = false,
  publicUrl,
}: ServerOptions): Promise<RunningServer> {
  const store = new Store(folder);
  const [keys, shelf] = [new Keys(store), new Shelf(resolve(folder), store)];
  const listener: Listener = new Listener(
    port,
    publicUrl,
    getRequestListener((request, env) => app.fetch(request, env)),
  );
  const app = createApp({ store, keys, shelf, listener });
  await listener.listen(lan);
  return {
    refereeLink: linkTo(listener.localAddress, keys.issue()),
    stop(): string[] {
      const warnings = shelf.openRooms.flatMap((room) => {
        const warning = room.close();
        return warning === null ? [] : `${room.id}: ${warning}`;
      });
      listener.stop();
      store.close();
      return warnings;
    },
  };
}
