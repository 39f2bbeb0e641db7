import { z } from "zod";
import { isEvent } from "../campaign/state/events.js";
import { skillRenamed } from "../campaign/state/life.js";
import { findCharacter } from "../campaign/state/party.js";
import { traitNamed } from "../campaign/traits/traits.js";
import type { History } from "../engine/history.js";

const name = z.string().max(200);
const MOST_FIELDS = 20;

/** What a character does with a week. It is only remembered: the rules judge it each time that it is played. */
export const pursuitSchema = z.strictObject({
  activity: name.describe("The id under which a system offers it."),
  fields: z
    .record(name, z.union([name, z.number(), z.boolean()]))
    .refine((fields) => Object.keys(fields).length <= MOST_FIELDS, `must have at most ${MOST_FIELDS} entries`)
    .describe("The rest of its command, such as the trait."),
});
export type Pursuit = z.infer<typeof pursuitSchema>;

/** A pursuit, with what it needs to follow the renaming of a mentor or of its skill. */
const keptSchema = pursuitSchema.extend({
  /** The ids of the characters whom its fields name, by field. */
  named: z.record(name, z.string()).optional(),
  /** The latest entry when it was chosen. */
  after: z.int().optional(),
});
type KeptPursuit = z.infer<typeof keptSchema>;

export const weekSchema = z.record(z.string(), keptSchema);
/** By the characters' ids. */
export type Week = z.infer<typeof weekSchema>;

export function keepPursuit({ state, entries }: History, pursuit: Pursuit): KeptPursuit {
  const named = Object.entries(pursuit.fields).flatMap(([field, value]) => {
    const character = field !== "trait" && typeof value === "string" && findCharacter(state, value);
    return character ? [[field, character.id]] : [];
  });
  return { ...pursuit, named: Object.fromEntries(named), after: entries.length };
}

interface SkillRenaming {
  entry: number;
  character: string;
  from: string;
  to: string;
}

function renamingsAfter(history: History, after: number): SkillRenaming[] {
  const renamings: SkillRenaming[] = [];
  for (const entry of history.entries.slice(after))
    for (const event of entry.events)
      if (isEvent(skillRenamed, event) && history.isInForce(entry))
        renamings.push({ ...event, entry: entry.number });
  return renamings;
}

/** What each character does, under the names that the campaign uses now. */
export function currentWeek(history: History, week: Week = {}): Record<string, Pursuit> {
  const { state } = history;
  const renamings = renamingsAfter(history, Math.min(...Object.values(week).map(({ after = 0 }) => after)));
  function follow(id: string, { activity, fields, named = {}, after = 0 }: KeptPursuit): Pursuit {
    const current = { ...fields };
    for (const [field, character] of Object.entries(named)) {
      const other = state.characters.get(character);
      if (other) current[field] = other.name;
    }
    for (const { entry, character, from, to } of renamings)
      if (entry > after && character === id && traitNamed(state, `${current.trait}`) === from)
        current.trait = to;
    return { activity, fields: current };
  }
  return Object.fromEntries(Object.entries(week).map(([id, kept]) => [id, follow(id, kept)]));
}
