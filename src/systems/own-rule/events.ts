import { z } from "zod";
import { defineCharacterEvent, stored } from "../../campaign/state/events.js";
import { applyTo, CAUSES, merge, openRecord } from "./record.js";

const [trait, anyTrait] = [stored.text, stored.text.optional()];

const change = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("points"), trait: anyTrait, by: stored.number, cause: z.enum(CAUSES) }),
  z.strictObject({ kind: z.literal("count"), trait: anyTrait, way: stored.text, count: stored.count }),
  z.strictObject({
    kind: z.literal("payments"),
    trait: anyTrait,
    way: stored.text,
    period: stored.text,
    count: stored.count,
  }),
  z.strictObject({ kind: z.literal("gained"), trait, period: stored.text.optional() }),
  z.strictObject({ kind: z.literal("failed"), trait }),
  z.strictObject({ kind: z.literal("lock"), trait, opens: stored.count.nullable() }),
]);

export const changed = defineCharacterEvent("own.changed", { change }, (character, event) =>
  applyTo(openRecord(character), event.change),
);

export const renamed = defineCharacterEvent(
  "own.renamed",
  { from: trait, to: trait },
  (character, { from, to }) => merge(openRecord(character), from, to),
);
