import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { Refusal } from "../../campaign/basics/refusal.js";
import { Denial, type Problem, problemOf } from "../../table/problems.js";

const DENIALS = {
  unauthorised: 401,
  forbidden: 403,
  "not-found": 404,
  "too-large": 413,
  "too-many": 429,
} as const;

/** What to answer to an error, or nothing if it is a fault in Boxcars. */
export function answerTo(
  error: unknown,
  isReferee: boolean,
): (Problem & { status: ContentfulStatusCode }) | undefined {
  if (error instanceof HTTPException)
    return { status: error.status, code: "invalid", message: `${error.message}.` };
  const problem = problemOf(error, isReferee);
  if (error instanceof Denial) return problem && { ...problem, status: DENIALS[error.code] };
  return problem && { ...problem, status: error instanceof Refusal ? 422 : 503 };
}
