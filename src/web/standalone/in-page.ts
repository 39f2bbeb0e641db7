import type { Campaigns } from "../../table/campaigns.js";
import type { Watcher } from "../../table/live-feed.js";
import { deny, problemOf } from "../../table/problems.js";
import { ROUTES } from "../../table/routes/all.js";
import { type Caller, DOWNLOAD } from "../../table/routes/route.js";
import { problemFrom, type Request, RequestError, type Transport } from "../api/transport.js";

const PATTERNS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

function asProblem(error: unknown): RequestError {
  const {
    code = "fault",
    message = `Something went wrong inside Boxcars: ${error}`,
    ...particulars
  } = problemOf(error, true) ?? {};
  return problemFrom({ code, message, ...particulars }, false);
}

/** Through JSON, so that pages and routes get just what HTTP would give them. */
const asSent = <Value>(value: unknown): Value => JSON.parse(JSON.stringify(value) ?? "null");

/** A table in this very page, at which whoever has the page is the referee. */
export function inPage(campaigns: Campaigns, sample: string): Transport {
  const caller: Caller = { campaigns, sample: () => sample, seatAt: () => ({}), isReferee: true };

  async function answer({ method, route: address, body, key }: Request): Promise<unknown> {
    const [path = "", search] = address.split("?");
    const { route, pattern } =
      PATTERNS.find((some) => some.route.method === method && some.pattern.test(path)) ??
      deny("not-found", "That needs the server.");
    const params = Object.entries(pattern.exec(path)?.groups ?? {}).map(([name, value]) => [
      name,
      decodeURIComponent(value),
    ]);
    return route.run({
      ...caller,
      params: Object.fromEntries(params),
      query: Object.fromEntries(new URLSearchParams(search)),
      readBody: async () => (body instanceof Blob ? body.stream() : asSent(body)),
      key,
    });
  }
  const fail = (error: unknown): Promise<never> => Promise.reject(asProblem(error));

  return {
    request: <Answer>(request: Request) => answer(request).then(asSent<Answer>, fail),
    async download(route): Promise<File> {
      const { name, mediaType, pieces } = DOWNLOAD.schema.parse(
        await answer({ method: "GET", route }).catch(fail),
      );
      return new File(pieces, name, { type: mediaType });
    },
    follow(id, { onTable, onTrouble }): () => void {
      const watcher: Watcher = {
        seat: {},
        send: async (news) =>
          "trouble" in news
            ? onTrouble(new RequestError("unreadable", news.trouble))
            : onTable(asSent(news.view)),
        end: () => {},
      };
      const joined = campaigns.table(id).then(
        ({ feed }) => {
          feed.join(watcher);
          return feed;
        },
        (error) => onTrouble(asProblem(error)),
      );
      return () => void joined.then((feed) => feed?.leave(watcher));
    },
  };
}
