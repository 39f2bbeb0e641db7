import { QueryClient } from "@tanstack/react-query";

/** The server's no, with its message for the user. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const OUT_OF_TOUCH = "out-of-touch";

export function isOutOfTouch(error: unknown): boolean {
  return error instanceof Problem && error.code === OUT_OF_TOUCH;
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** A sleeping laptop does not refuse a request: it never answers. Files may take longer. */
const PATIENCE_MS = 15_000;

async function reach(
  method: Method,
  route: string,
  body: unknown,
  headers: Record<string, string>,
): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(`/api${route}`, {
    method,
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json", ...headers },
    body: isFile ? body : JSON.stringify(body),
    signal: isFile ? undefined : AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  if (response?.ok) return response;
  // Anything but the server's own JSON comes from a proxy that could not reach it.
  const {
    code = OUT_OF_TOUCH,
    message = "Boxcars cannot be reached. Check the network and the referee's laptop, and try again.",
  } = (await response?.json().catch(() => undefined)) ?? {};
  throw new Problem(code, message);
}

export async function call<Answer = undefined>(
  method: Method,
  route: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Answer> {
  const response = await reach(method, route, body, headers);
  return JSON.parse((await response.text()) || "null");
}

export function withQuery(route: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return `${route}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

// The laptop can be in reach although the internet is not, so the browser's own idea of being online is ignored.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && isOutOfTouch(error) },
    mutations: { networkMode: "always" },
  },
});
