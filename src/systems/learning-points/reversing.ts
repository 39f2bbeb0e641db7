import { z } from "zod";
import { COUNT, defineSlot, slotsOf } from "../../campaign/contract/slots.js";
import type { Reversing } from "../../campaign/contract/system.js";
import { stored } from "../../campaign/state/events.js";
import { pointRedirected } from "./events.js";
import { learningOf, openRecord } from "./record.js";

const { field, map, set } = slotsOf(learningOf, openRecord);

export const reversing: Reversing = {
  slots: [
    map(({ points }) => points, {
      ...COUNT,
      id: "lp.points",
      label: ({ trait }) => `LP in ${trait}`,
      tally: () => "LP",
    }),
    set(({ schooled }) => schooled, {
      id: "lp.schooled",
      label: ({ trait }) => `schooling in ${trait}`,
      show: () => "finished",
    }),
    set(({ ungraded }) => ungraded, {
      id: "lp.ungraded",
      label: ({ trait }) => `grade in ${trait}`,
      show: () => "due",
    }),
    map(({ mentors }) => mentors, {
      id: "lp.mentor",
      kind: "fact",
      schema: stored.text,
      label: ({ trait }) => `mentor in ${trait}`,
    }),
    map(({ mentorDays }) => mentorDays, {
      id: "lp.mentor-days",
      kind: "fact",
      schema: stored.count,
      label: ({ trait }) => `count of mentored days in ${trait}`,
    }),
    field("reviewedIn", {
      id: "lp.reviewed",
      kind: "fact",
      schema: stored.count.nullable(),
      label: () => "latest review",
    }),
    defineSlot({
      id: "lp.deferred",
      kind: "fact",
      schema: z.array(z.tuple([stored.text, stored.count])),
      label: () => "deferred review",
      show: () => "waiting",
      read(character) {
        const { deferred } = learningOf(character);
        return deferred ? [[{}, [...deferred]]] : [];
      },
      write(character, _, targets): void {
        openRecord(character).deferred = targets ? new Map(targets) : null;
      },
    }),
  ],
  followUps: [pointRedirected],
};
