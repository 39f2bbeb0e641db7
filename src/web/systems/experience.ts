import { outline } from "../../systems/experience/outline.js";
import type { SystemScreens } from "./system-screens.js";
import { Watchers } from "./watchers.js";

export const experienceScreens: SystemScreens = {
  ...outline,
  historyKinds: { "xp.improve": "Improvement attempts" },
  cardKeys: [
    {
      label: "Fate",
      title: "Tempt fate",
      followUp: "xp.fate.boost",
      spent: { mark: "fate", text: "Already tempted this session" },
      tabs: [
        { type: "xp.fate.roll", label: "A throw at the table" },
        { type: "xp.fate.shield", label: "Against damage" },
      ],
    },
  ],
  TraitExtras: Watchers,
  paperColumns: ({ settings }) => [
    {
      heading: "Inspiration",
      mark: "inspiration",
      boxes: Math.min(6, Number(settings["xp.inspirationCap"])),
    },
    { heading: "Locked until", mark: "locked until" },
  ],
};
