import { copyAsJson, PageHost } from "../../hosts/page/in-page.js";
import type { Campaigns } from "../../table/campaigns.js";
import { describeFailure } from "../../table/failures.js";
import { problemFrom, type Request, RequestError, type Transport } from "../api/transport.js";
import { readSample } from "./samples.js";

function toRequestError(error: unknown): RequestError {
  const fault = { code: "fault", message: `Something went wrong inside Boxcars: ${error}` };
  return problemFrom(describeFailure(error, true) ?? fault, false);
}

const fail = (error: unknown): Promise<never> => Promise.reject(toRequestError(error));

/** Returns the transport to a table that runs in this very page. */
export function inPage(campaigns: Campaigns): Transport {
  const host = new PageHost(campaigns, readSample);
  return {
    async request<Answer>(request: Request): Promise<Answer> {
      const reply = await host.answer(request).catch(fail);
      return copyAsJson(reply.kind === "json" ? reply.value : null);
    },
    async download(route): Promise<File> {
      const reply = await host.answer({ method: "GET", route }).catch(fail);
      if (reply.kind !== "file") throw new Error(`${route} does not answer with a file.`);
      const { name, mediaType, pieces } = reply.download;
      return new File(pieces, name, { type: mediaType });
    },
    follow(id, { onTable, onTrouble }): () => void {
      const following = host
        .follow(id, (news) =>
          "trouble" in news
            ? onTrouble(new RequestError("unreadable", news.trouble))
            : onTable(copyAsJson(news.view)),
        )
        .catch((error) => onTrouble(toRequestError(error)));
      return () => void following.then((stop) => stop?.());
    },
  };
}
