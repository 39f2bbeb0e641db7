import type { Telling } from "../../campaign/contract/growth.js";
import { isEvent } from "../../campaign/state/events.js";
import { pointsChanged, reviewClosed } from "./events.js";

export const telling: Telling = {
  explainRise(event, { after: [next] }): string | undefined {
    if (!isEvent(reviewClosed, event)) return undefined;
    const isCleared = next && isEvent(pointsChanged, next) && next.cause === "review";
    return `At the yearly review${isCleared ? `, with ${-next.by} LP` : ""}.`;
  },
};
