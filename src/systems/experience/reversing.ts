import { z } from "zod";
import { listed } from "../../campaign/basics/wording.js";
import { COUNT, OPENING_DAY, slotsOf } from "../../campaign/contract/slots.js";
import type { Reversing } from "../../campaign/contract/system.js";
import { EPISODES_STAY } from "../../campaign/episodes/episodes.js";
import { stored } from "../../campaign/state/events.js";
import { boosted, episodeClosed, formerlyNumbered } from "./events.js";
import { experienceOf, openRecord } from "./record.js";

const { field, map } = slotsOf(experienceOf, openRecord);

export const reversing: Reversing = {
  slots: [
    field("points", { ...COUNT, id: "xp.points", label: () => "XP", tally: () => "XP" }),
    field("spent", { ...COUNT, id: "xp.spent", label: () => "XP spent" }),
    map(({ inspiration }) => inspiration, {
      ...COUNT,
      id: "xp.inspiration",
      label: ({ trait }) => `inspiration in ${trait}`,
      tally: () => "inspiration",
      most: ({ settings }) => settings["xp.inspirationCap"],
    }),
    map(({ locks }) => locks, { ...OPENING_DAY, id: "xp.lock", label: ({ trait }) => `lock on ${trait}` }),
    map(({ waits }) => waits, {
      ...OPENING_DAY,
      id: "xp.wait",
      label: ({ trait }) => `wait to observe ${trait}`,
    }),
    field("temptedIn", {
      id: "xp.tempted",
      kind: "fact",
      schema: stored.count,
      label: () => "fate",
      show: (session, { sessions }) => (session === sessions ? "tempted" : "untempted"),
    }),
    field("shielded", {
      id: "xp.shielded",
      kind: "fact",
      schema: z.array(stored.text),
      label: () => "list of those shielded",
      show: (names) => listed(names) || "nobody",
    }),
  ],
  followUps: [boosted],
  lasting: { [episodeClosed.type]: EPISODES_STAY, [formerlyNumbered.type]: EPISODES_STAY },
};
