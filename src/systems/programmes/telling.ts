import type { Telling } from "../../campaign/contract/growth.js";
import { isEvent } from "../../campaign/state/events.js";
import { begun, followed } from "./events.js";
import { nameOf } from "./wording.js";

export const telling: Telling = {
  explainRise(event, { trait }): string | undefined {
    if (isEvent(begun, event)) return `On taking up the ${nameOf(event.programme)}.`;
    if (!isEvent(followed, event)) return undefined;
    // These are the only two programmes that raise a trait as time passes.
    return trait === "EDU" ? "After long study with a tutor." : "After a sabbatical of four years.";
  },
};
