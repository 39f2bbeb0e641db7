import { QueryClient } from "@tanstack/react-query";
import { platform } from "../platform.js";
import { hasCode, OUT_OF_TOUCH, type Request } from "./transport.js";

export function call<Answer = undefined>(
  method: Request["method"],
  route: string,
  body?: unknown,
): Promise<Answer> {
  return platform.transport.request({ method, route, body });
}

// The referee's laptop can be reachable without the internet, so the browser's online status is ignored.
export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && hasCode(error, OUT_OF_TOUCH),
    },
    mutations: { networkMode: "always" },
  },
});
