import { z } from "zod";
import { defineSlot, OPENING_DAY, slotsOf } from "../../campaign/contract/slots.js";
import type { Reversing } from "../../campaign/contract/system.js";
import { stored } from "../../campaign/state/events.js";
import { openRecord, selfImprovementOf, termEnds } from "./record.js";
import { PROGRAMMES } from "./rules.js";
import { nameOf } from "./wording.js";

const { field } = slotsOf(selfImprovementOf, openRecord);

export const reversing: Reversing = {
  slots: [
    defineSlot({
      id: "book2.programme",
      kind: "undertaking",
      schema: z.object({ programme: z.enum(PROGRAMMES) }),
      // A programme's bonuses are temporary, so the programme and its levels must be reversed together.
      isEssential: true,
      label: () => "programme",
      show: ({ programme }) => nameOf(programme),
      read(character, state) {
        const { pursuit } = selfImprovementOf(character);
        // The term's end date replaces the day count, so that passing time does not look like a change.
        return pursuit
          ? [[{}, { ...pursuit, days: termEnds(state, pursuit), bonuses: [...pursuit.bonuses] }]]
          : [];
      },
      write(character): void {
        openRecord(character).pursuit = null;
      },
    }),
    field("barLifts", { ...OPENING_DAY, id: "book2.bar", label: () => "bar on programmes" }),
    field("sabbaticalTaken", {
      id: "book2.sabbatical",
      kind: "fact",
      schema: stored.flag,
      label: () => "sabbatical",
      show: (isTaken) => (isTaken ? "taken" : "not taken"),
    }),
  ],
};
