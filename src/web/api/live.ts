import { useEffect, useState } from "react";
import { platform } from "../platform.js";
import { campaignRoute } from "../table.js";
import { queries } from "./client.js";
import { LIVE } from "./reads.js";
import { OUT_OF_TOUCH, type RequestError } from "./transport.js";

/** Keeps the cached view of the table up to date. Returns the error while that is not possible. */
export function useLiveTable(id: string, isAllowed: boolean): RequestError | undefined {
  const [trouble, setTrouble] = useState<RequestError>();
  useEffect(() => {
    if (!isAllowed) return;
    const route = campaignRoute(id);
    return platform.transport.follow(id, {
      onTable(view): void {
        setTrouble(undefined);
        void queries.cancelQueries({ queryKey: [route] }, { revert: false });
        queries.setQueryData([route], view);
        void queries.invalidateQueries({ queryKey: [LIVE] });
      },
      onTrouble(problem): void {
        setTrouble(problem);
        // An event stream cannot report why it was refused, such as a revoked link. An ordinary request finds that
        // out.
        if (problem.code === OUT_OF_TOUCH)
          void queries.invalidateQueries({ queryKey: [route] }, { cancelRefetch: false });
      },
    });
  }, [id, isAllowed]);
  return trouble;
}
