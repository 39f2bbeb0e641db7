import type { HttpBindings } from "@hono/node-server";
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { z } from "zod";
import type { ServerDatabase } from "../../stores/sqlite/server-database.js";
import type { Campaigns } from "../../table/campaigns.js";
import type { Seat } from "../../table/seats.js";
import { problemSchema } from "../../table/views.js";
import type { Grant } from "./keys.js";
import type { Listener } from "./listener.js";

// What all routes share.

export interface Services {
  database: ServerDatabase;
  campaigns: Campaigns;
  listener: Listener;
  /** The name of the cookie that holds a browser's keys. */
  cookie: string;
  /** How to end each open stream of events. */
  streams: Map<Seat, () => void>;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: { grants: Grant[] };
}

export type Api = OpenAPIHono<Env>;

export interface Json<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

export function json<Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function body<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { ...json(schema, "JSON"), required: true };
}

export const PROBLEMS = {
  "4XX": json(problemSchema, "401 without a key, 403 if it is not yours to do, 422 if the rules refuse."),
  503: json(problemSchema, "The campaign's file cannot be read or saved."),
};
