import { OpenAPIHono } from "@hono/zod-openapi";
import { etag } from "hono/etag";
import { refuseInvalid } from "../../campaign/contract/checked.js";
import { deny } from "../../table/problems.js";
import { ROUTES } from "../../table/routes/all.js";
import { identify, limitBody, needsKey } from "./access.js";
import type { Api, Env, Services } from "./api.js";
import { eventRoute } from "./events.js";
import { checkSite, limitRate, strictHeaders } from "./guards.js";
import { refereeAmong } from "./keys.js";
import { describeApi } from "./openapi.js";
import { servePages } from "./pages.js";
import { playerRoutes } from "./players.js";
import { answerTo } from "./problems.js";
import { serveRoute } from "./routing.js";
import { signInRoute } from "./sign-in.js";

const FAULT = {
  status: 500,
  code: "fault",
  message: "Something went wrong inside Boxcars. Its window on the laptop says more.",
} as const;

export function createApp(services: Services): Api {
  const app = new OpenAPIHono<Env>({
    defaultHook: (checked) => (checked.success ? undefined : refuseInvalid(checked.error, "the request")),
  });
  app.onError((error, c) => {
    const problem = answerTo(error, refereeAmong(c.var.grants ?? []) !== undefined);
    if (!problem) console.error(error);
    const { status, ...told } = problem ?? FAULT;
    return c.json({ ok: false, ...told }, status);
  });

  app.use(strictHeaders, checkSite(services));
  app.use("/api/*", identify(services), limitRate(), limitBody, (c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });
  let description: object | undefined;
  app.get("/api/openapi.json", (c) => {
    description ??= describeApi(app);
    return c.json(description);
  });
  signInRoute(app, services);

  // Whatever is added below needs a key.
  app.use("/api/*", needsKey);
  eventRoute(app, services);
  // A page that has to poll is not sent the same view again.
  app.get("/api/campaigns/:id", etag());
  for (const served of [...ROUTES, ...playerRoutes(services)]) serveRoute(app, services, served);
  app.all("/api/*", () => deny("not-found", "There is no such route. /api/openapi.json lists them."));

  servePages(app);
  return app;
}
