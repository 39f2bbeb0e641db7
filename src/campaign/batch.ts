import { DAYS_A_WEEK } from "./basics/dates.js";
import { defineCommand } from "./contract/commands.js";
import * as field from "./contract/fields.js";
import { defineEvent, type FieldsOf, isEvent, stored } from "./state/events.js";

/** Recorded when a batch holds anything but corrections. Corrections alone do not begin play. */
export const playBegan = defineEvent("play.began", {}, (state) => {
  state.underWay = true;
});

const noteFields = { tag: stored.text.optional(), reverses: stored.count.optional() };

/** Records a batch's tag, and the number of any entry that the batch's corrections cancel. */
export const batchNoted = defineEvent("batch.noted", noteFields, (state, { tag }) => {
  // Format 2 stored a week's throws as a batch with this tag. Marking that week as begun stops the throws from being
  // made a second time.
  const ends = state.today + DAYS_A_WEEK;
  if (tag === "week") state.jump = { from: state.today, until: ends, weekEnds: ends };
});

export function readBatchNote(events: readonly { type: string }[]): FieldsOf<typeof noteFields> {
  const last = events.at(-1);
  return last && isEvent(batchNoted, last) ? last : {};
}

export const batch = defineCommand({
  type: "batch",
  title: "Several at once",
  access: "referee",
  phase: "preparation",
  fields: {
    commands: field.commands(1_000).min(1, "must list at least one command"),
    title: field.name.optional(),
    tag: field.name.optional().describe('The history lists the batch under the type "batch.TAG".'),
    reverses: field.whole(1, 1e9).optional().describe("The entry that these corrections cancel."),
  },
  decide(turn, { commands, title, tag, reverses }): void {
    const kinds = commands.map((command, place) => turn.perform(command, ["commands", place]));
    if (kinds.some((access) => access !== "correction")) turn.record(playBegan, {});
    if (tag || reverses) turn.record(batchNoted, { tag, reverses });
    if (title !== undefined) turn.title(/[.!?]$/.test(title) ? title : `${title}.`);
  },
});
