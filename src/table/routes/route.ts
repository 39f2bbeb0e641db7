import { z } from "zod";
import { checked } from "../../campaign/contract/checked.js";
import * as field from "../../campaign/contract/fields.js";
import type { Campaigns } from "../campaigns.js";
import type { Seated } from "../commands.js";
import type { Download } from "../downloads.js";
import { deny } from "../problems.js";
import type { Seat } from "../seats.js";
import type { Table } from "../table.js";

// The API as data. The server puts HTTP in front of it, and a page with no server calls it directly.

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Who is calling, and what there is to call on. */
export interface Caller {
  campaigns: Campaigns;
  /** The sample campaign's commands, one to a line. */
  sample(): string;
  seatAt(id: string): Seat | undefined;
  isReferee: boolean;
}

/** A request, unchecked. */
export interface Call extends Caller {
  params: Record<string, string | undefined>;
  query: Record<string, string>;
  readBody(): Promise<unknown>;
  /** Chosen by the sender, so that what is sent twice counts once. */
  key?: string;
}

type Checked<Query, Body> = Omit<Call, "query" | "readBody"> & { query: Query; body: Body };

interface Described<Query, Body> {
  summary: string;
  description?: string;
  /** Otherwise it is the referee's alone. */
  forPlayers?: boolean;
  takesKey?: boolean;
  query?: z.ZodType<Query> & z.ZodObject;
  body?: z.ZodType<Body>;
  /** Without one, the route answers nothing. */
  answer?: { schema: z.ZodType; description: string; isNew?: boolean };
}

export interface Route extends Described<unknown, unknown> {
  method: Method;
  /** With `{name}` for each of `params`. */
  path: string;
  run(call: Call): Promise<unknown>;
}

/** An answer that is a file, and not JSON. */
export const DOWNLOAD = { schema: z.custom<Download>(), description: "A file's bytes." };

export const gives = (schema: z.ZodType, description: string): Route["answer"] => ({ schema, description });
export const CREATED = {
  schema: z.object({ id: z.string() }),
  description: "The new campaign.",
  isNew: true,
};
export const PLANNING_STATE = gives(
  z.object({
    state: z.string().describe("Opaque, and not for programs: what it holds may change in any release."),
  }),
  "For the pages' worker.",
);
export const fileName = field.reason.default("the text").describe("The file's name.");
export const ifBegun = z.object({
  begun: z.string().optional().describe("Refuses, unless the campaign has this `begun`."),
});
export const keySchema = z.string("must be 1 to 100 characters long").min(1).max(100).optional();

async function check<Query, Body>(
  { forPlayers, takesKey, query, body }: Described<Query, Body>,
  call: Call,
): Promise<Checked<Query, Body>> {
  if (!forPlayers && !call.isReferee) deny("forbidden", "Only the referee can do that.");
  // A part that has no schema has no type either.
  const read = <Value>(schema: z.ZodType<Value> | undefined, value: unknown): Value =>
    checked(schema ?? z.custom<Value>(), value, "the request");
  return {
    ...call,
    key: takesKey ? checked(keySchema, call.key, "The Idempotency-Key") : undefined,
    query: read(query, call.query),
    body: read(body, body && (await call.readBody())),
  };
}

export function route<Query, Body>(
  method: Method,
  path: string,
  { run, ...described }: Described<Query, Body> & { run(call: Checked<Query, Body>): unknown },
): Route {
  return { method, path, ...described, run: async (call) => run(await check(described, call)) };
}

export async function takeSeat(
  { campaigns, seatAt }: Caller,
  id = "",
): Promise<{ table: Table; seat: Seat }> {
  const seat = seatAt(id) ?? deny("forbidden", "Your link is not for this campaign, or it has been revoked.");
  return { seat, table: await campaigns.table(id) };
}

/** A question about one campaign, which everybody at its table may ask. */
export function questionRoute<Query, Body>(
  method: Method,
  path: string,
  {
    ask,
    ...described
  }: Described<Query, Body> & { ask(seated: Seated, call: Checked<Query, Body>): unknown },
): Route {
  return tableRoute(method, path, {
    ...described,
    forPlayers: true,
    run: (table, call) => table.read(call.seat, (seated) => ask(seated, call)),
  });
}

/** A route of one campaign, for those who have a seat at it. */
export function tableRoute<Query, Body>(
  method: Method,
  path: string,
  {
    run,
    ...described
  }: Described<Query, Body> & { run(table: Table, call: Checked<Query, Body> & { seat: Seat }): unknown },
): Route {
  async function seated(call: Call): Promise<unknown> {
    const { table, seat } = await takeSeat(call, call.params.id);
    return run(table, { ...(await check(described, call)), seat });
  }
  return { method, path: `/campaigns/{id}${path}`, ...described, run: seated };
}
