import { didYouMean, nameKey } from "../../campaign/basics/names.js";
import { refuse } from "../../campaign/basics/refusal.js";
import * as field from "../../campaign/contract/fields.js";
import { defineHook } from "../../campaign/contract/turn.js";
import { everyone } from "../../campaign/state/party.js";
import { addTo } from "../../campaign/state/tallies.js";
import { weekChosen } from "../../campaign/week/choices.js";
import { changed } from "./events.js";
import { wayKey } from "./learning.js";
import { type ProgressChange, progressOf } from "./record.js";
import { activityId } from "./way-ids.js";

/** Returns the counts that change, by way. All are moved at once, so that two ways can swap names. */
function moveCounts(
  counts: ReadonlyMap<string, number>,
  newKeys: ReadonlyMap<string, string>,
): { way: string; count: number }[] {
  const moved = new Map<string, number>();
  for (const [way, count] of counts) addTo(moved, newKeys.get(way) ?? way, count);
  return [...new Set([...counts.keys(), ...moved.keys()])]
    .map((way) => ({ way, count: moved.get(way) ?? 0 }))
    .filter(({ way, count }) => count !== (counts.get(way) ?? 0));
}

/** Counts and weekly choices are stored under a way's name, so they must move when the way is renamed. */
export const waysRenamed = defineHook(
  {
    renamedWays: field
      .table(field.name, field.name)
      .optional()
      .describe("From the former name of a way of the table's own rule to its new one."),
  },
  (turn, { renamedWays = {} }) => {
    const names = turn.state.settings["own.rule"].earn.map(({ name }) => name);
    const newKeys = new Map<string, string>();
    for (const [from, to] of Object.entries(renamedWays)) {
      if (!names.some((name) => wayKey(name) === wayKey(to)))
        refuse("invalid", `The rule has no way to earn called "${to}".${didYouMean(to, names)}`, {
          path: ["renamedWays", from],
        });
      newKeys.set(wayKey(from), wayKey(to));
      turn.say(`The way to earn that was called ${from} is now called ${to}.`);
    }
    for (const character of everyone(turn.state)) {
      const { week } = character;
      const [, to] =
        Object.entries(renamedWays).find(
          ([from]) => week && nameKey(activityId(from)) === nameKey(week.activity),
        ) ?? [];
      if (to)
        turn.record(weekChosen, { character: character.id, choice: { ...week, activity: activityId(to) } });
      const { shared, tallies } = progressOf(character);
      const record = (change: ProgressChange): void =>
        turn.record(changed, { character: character.id, change });
      for (const [trait, { counts, payments }] of [[undefined, shared] as const, ...tallies]) {
        for (const moved of moveCounts(counts, newKeys)) record({ kind: "count", trait, ...moved });
        for (const [period, byWay] of payments)
          for (const moved of moveCounts(byWay, newKeys))
            record({ kind: "payments", trait, period, ...moved });
      }
    }
  },
);
