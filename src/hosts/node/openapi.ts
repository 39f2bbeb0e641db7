import { z } from "zod";
import { RULEBOOK } from "../../rules.js";
import { DOWNLOAD, keySchema, type Route } from "../../table/routes/route.js";
import { UPLOAD } from "../../table/uploads.js";
import { type Api, body, json, PROBLEMS } from "./api.js";

const FILE = {
  description: "A file's bytes.",
  content: { "application/octet-stream": { schema: { type: "string", format: "binary" } } },
} as const;
const KEY = z.object({
  "idempotency-key": keySchema.describe("A request sent twice under one key counts once."),
});
const METHODS = { GET: "get", POST: "post", PUT: "put", PATCH: "patch", DELETE: "delete" } as const;

export function describeRoute(app: Api, described: Route): void {
  const { method, path, summary, description, takesKey, query, body: taken, answer } = described;
  const params = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => [name, z.string()]);
  const given = answer && (answer === DOWNLOAD ? FILE : json(answer.schema, answer.description));
  app.openAPIRegistry.registerPath({
    ...{ method: METHODS[method], path: `/api${path}`, summary, description },
    request: {
      params: z.object(Object.fromEntries(params)),
      query,
      headers: takesKey ? KEY : undefined,
      body: taken && (taken === UPLOAD ? FILE : body(taken)),
    },
    responses: {
      ...(given ? { [answer.isNew ? 201 : 200]: given } : { 204: { description: "Done." } }),
      ...PROBLEMS,
    },
  });
}

/** Describes every route added so far. */
export function describeApi(app: Api): object {
  app.openAPIRegistry.registerComponent("securitySchemes", "key", {
    type: "http",
    scheme: "bearer",
    description: "The part of a link after #key=.",
  });
  const document = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Boxcars",
      version: "1",
      description: "The referee's key opens everything, and a player's one campaign.",
    },
    security: [{ key: [] }],
  });
  const oneOf = [...RULEBOOK.commands.values()].map((known) => {
    const { $schema, ...schema } = z.toJSONSchema(known.schema, { io: "input" });
    return { title: known.kind.title, ...schema };
  });
  const { components } = document;
  return {
    ...document,
    components: { ...components, schemas: { ...components?.schemas, Command: { oneOf } } },
  };
}
