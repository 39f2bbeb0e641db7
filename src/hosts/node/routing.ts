import { readFileSync } from "node:fs";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { dispositionOf } from "../../table/file-names.js";
import { type Caller, DOWNLOAD, type Route } from "../../table/routes/route.js";
import { UPLOAD } from "../../table/uploads.js";
import type { Api, Env, Services } from "./api.js";
import { refereeAmong, seatAt } from "./keys.js";
import { describeRoute } from "./openapi.js";
import { packageFile } from "./package-files.js";

const SAMPLE = packageFile("examples/far-margin.jsonl");

export function callerOf({ var: { grants } }: Context<Env>, { campaigns }: Services): Caller {
  return {
    campaigns,
    sample: () => readFileSync(SAMPLE, "utf8"),
    seatAt: (id) => seatAt(id, grants),
    isReferee: refereeAmong(grants) !== undefined,
  };
}

async function bodyOf({ req }: Context, isFile: boolean): Promise<unknown> {
  if (isFile) return req.raw.body ?? new Blob([]).stream();
  if (!/^application\/([a-z.-]+\+)?json/i.test(req.header("Content-Type") ?? ""))
    throw new HTTPException(415, { message: "Unsupported Media Type" });
  return req
    .json()
    .catch(() => Promise.reject(new HTTPException(400, { message: "Malformed JSON in request body" })));
}

/** Puts HTTP in front of one of the table's routes. */
export function serveRoute(app: Api, services: Services, served: Route): void {
  const { method, path, body, answer, run } = served;
  describeRoute(app, served);
  app.on(method, `/api${path.replace(/\{(\w+)\}/g, ":$1")}`, async (c) => {
    const result = await run({
      ...callerOf(c, services),
      params: c.req.param(),
      query: c.req.query(),
      readBody: () => bodyOf(c, body === UPLOAD),
      key: c.req.header("Idempotency-Key"),
    });
    if (!answer) return c.body(null, 204);
    if (answer !== DOWNLOAD) return c.json(result, answer.isNew ? 201 : 200);
    const { name, mediaType, pieces } = DOWNLOAD.schema.parse(result);
    return c.body(new Blob(pieces).stream(), 200, {
      "Content-Type": mediaType,
      "Content-Disposition": dispositionOf(name),
    });
  });
}
