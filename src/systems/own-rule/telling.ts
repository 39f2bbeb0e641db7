import type { Telling } from "../../campaign/contract/growth.js";
import { isEvent } from "../../campaign/state/events.js";
import { changed } from "./events.js";
import { writePoints } from "./wording.js";

export const telling: Telling = {
  explainRise(event, _, { state }): string | undefined {
    if (!isEvent(changed, event) || event.change.kind !== "points" || event.change.cause !== "rise")
      return undefined;
    return `It took ${writePoints(state.settings["own.rule"], Math.abs(event.change.by))}.`;
  },
};
