import { OUT_OF_TOUCH, problemFrom, type Request, RequestError } from "../api/transport.js";
import { addressOf } from "./seats.js";

/**
 * A sleeping laptop sends no error, so this much silence counts as a lost connection. The server pings each
 * stream every three seconds.
 */
export const SILENCE_MS = 8_000;
/** The time allowed for a response's body, once its headers have arrived. */
const BODY_MS = 30_000;

export function outOfTouch(message: string): RequestError {
  return new RequestError(OUT_OF_TOUCH, message, true);
}

export async function fetchAnswer<Answer>(
  {
    method,
    route,
    body,
    key,
    unless,
  }: Request & { /** The ETag that the caller already has. */ unless?: string | null },
  read: (response: Response) => Promise<Answer>,
  mayTakeLong: boolean,
): Promise<Answer> {
  const isFile = body instanceof Blob;
  const waiting = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function allow(delay: number): void {
    clearTimeout(timer);
    if (!mayTakeLong) timer = setTimeout(() => waiting.abort(), delay);
  }
  try {
    allow(SILENCE_MS);
    const response = await fetch(addressOf(route), {
      method,
      headers: {
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
        ...(key !== undefined && { "Idempotency-Key": key }),
        ...(unless && { "If-None-Match": unless }),
      },
      body: isFile ? body : JSON.stringify(body),
      signal: waiting.signal,
    });
    allow(BODY_MS);
    if (response.ok || response.status === 304) return await read(response);
    const told = await response.json();
    const isTemporary = response.status === 429 || response.status >= 500;
    if (told.ok === false) throw problemFrom(told, isTemporary);
  } catch (error) {
    if (error instanceof RequestError) throw error;
  } finally {
    clearTimeout(timer);
  }
  // There was no response, an incomplete one, or one from a proxy that could not reach the server.
  throw outOfTouch("Boxcars is out of touch. Check the network and the referee's laptop, and try again.");
}
