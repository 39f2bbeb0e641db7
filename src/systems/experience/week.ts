import type { WeekHooks } from "../../campaign/contract/turn.js";
import { observe } from "./inspiration.js";

export const week: WeekHooks = {
  activities: () => [
    { id: "xp.watch", label: "Watches", command: { type: observe.type, teaching: false } },
    { id: "xp.taught", label: "Is taught", command: { type: observe.type, teaching: true } },
  ],
};
