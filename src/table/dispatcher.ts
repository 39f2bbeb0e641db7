import type { Campaigns } from "./campaigns.js";
import type { Download } from "./downloads.js";
import { deny } from "./failures.js";
import type { Grant } from "./keys.js";
import { ROUTES } from "./routes/all.js";
import { DOWNLOAD, type Route } from "./routes/route.js";
import type { ReadSample } from "./samples.js";
import { UPLOAD } from "./uploads.js";

/** A request, in the form in which every host hands it over. The route decides how its body is read. */
export interface ApiRequest {
  method: string;
  /** The path below `/api`, still percent-encoded. */
  path: string;
  query: Record<string, string>;
  idempotencyKey?: string;
  readJson(): Promise<unknown>;
  readFile(): ReadableStream<Uint8Array>;
}

export type ApiReply =
  | { kind: "nothing" }
  | { kind: "json"; value: unknown; isNew: boolean }
  | { kind: "file"; download: Download };

const denyUnknownRoute = (): never =>
  deny("not-found", "There is no such route. /api/openapi.json lists them.");

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return denyUnknownRoute();
  }
}

/** Leads each request to its route. Every host answers its requests through one of these. */
export class Dispatcher {
  readonly routes: readonly Route[];
  readonly #patterns: { route: Route; pattern: RegExp }[];

  constructor(
    private readonly campaigns: Campaigns,
    private readonly readSample: ReadSample,
    routesOfHost: readonly Route[] = [],
  ) {
    this.routes = [...ROUTES, ...routesOfHost];
    this.#patterns = this.routes.map((route) => ({
      route,
      pattern: new RegExp(`^${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
    }));
  }

  /** `grants` are the seats that the caller holds. If this throws, `describeFailure` says what to tell them. */
  async dispatch(grants: readonly Grant[], request: ApiRequest): Promise<ApiReply> {
    const { method, path, query, idempotencyKey } = request;
    const { route, pattern } =
      this.#patterns.find((some) => some.route.method === method && some.pattern.test(path)) ??
      denyUnknownRoute();
    const params = Object.entries(pattern.exec(path)?.groups ?? {});
    const value = await route.run({
      campaigns: this.campaigns,
      readSample: this.readSample,
      grants,
      params: Object.fromEntries(params.map(([name, segment]) => [name, decode(segment)])),
      query,
      readBody: async () => (route.body === UPLOAD ? request.readFile() : request.readJson()),
      key: idempotencyKey,
    });
    if (!route.answer) return { kind: "nothing" };
    if (route.answer === DOWNLOAD) return { kind: "file", download: DOWNLOAD.schema.parse(value) };
    return { kind: "json", value, isNew: route.answer.isNew === true };
  }
}
