import type { Particulars, Path } from "../../campaign/basics/refusal.js";
import type { Offer } from "../../engine/views.js";
import type { Method } from "../../table/routes/route.js";
import type { TableView } from "../../table/views.js";

export type Command = Offer["command"];

export interface Request {
  method: Method;
  route: string;
  /** A `Blob` goes as it is, and anything else as JSON. */
  body?: unknown;
  /** What is sent twice under one key counts once. */
  key?: string;
}

export interface Follower {
  /** The whole view, at first and after each change. */
  onTable(view: TableView): void;
  /** The campaign cannot be read, or the table is out of touch. It lasts until the next view. */
  onTrouble(problem: Problem): void;
}

/** The pages' one way to the table. Whatever fails, fails with a `Problem`. */
export interface Transport {
  request<Answer>(request: Request): Promise<Answer>;
  /** Follows a campaign, through any breaks, until the function that it gives is called. */
  follow(id: string, follower: Follower): () => void;
  download(route: string): Promise<File>;
}

/** The table's no, with its message for the user. */
export class Problem extends Error implements Particulars {
  path?: Path;
  facts?: Particulars["facts"];

  constructor(
    readonly code: string,
    message: string,
    /** The request was not judged, as when the file is busy, so the same one may yet succeed. */
    readonly isTemporary = false,
  ) {
    super(message);
  }
}

/** What a route refused with, worded for a page. */
export function problemFrom(
  told: { code: string; message: string } & Particulars,
  isTemporary: boolean,
): Problem {
  const { code, path, facts } = told;
  return Object.assign(new Problem(code, told.message, isTemporary), { path, facts });
}

/** No answer came, so nobody knows whether the request arrived. */
export const OUT_OF_TOUCH = "out-of-touch";

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Problem && codes.includes(error.code);
}
