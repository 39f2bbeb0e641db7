import type { Day } from "../basics/dates.js";
import { nameKey } from "../basics/names.js";
import { defineCharacterEvent, stored } from "./events.js";
import type { Character, Life, State, Status } from "./state.js";

// For events, which keep a character's story as they go.

export function copyOfSheet({ age, attributes, skills }: Life["first"]): Life["first"] {
  return { age, attributes: { ...attributes }, skills: new Map(skills) };
}

export function newLife(today: Day, status: Status, first: Life["first"]): Life {
  const left = status === "active" ? null : today;
  return { arrived: today, left, first, sessions: 0, hasPlayed: false, succeeds: null };
}

/** Keeps a new name from showing as one skill lost and another learned, and takes the week's choice along. */
export const skillRenamed = defineCharacterEvent(
  "skill.renamed",
  { from: stored.text, to: stored.text },
  ({ life: { first }, week }, { from, to }) => {
    if (week?.trait && nameKey(week.trait) === nameKey(from)) week.trait = to;
    const level = first.skills.get(from);
    first.skills.delete(from);
    if (level !== undefined) first.skills.set(to, Math.max(level, first.skills.get(to) ?? 0));
  },
);

export function setStatus({ today }: State, character: Character, status: Status): void {
  if (status !== character.status) character.life.left = status === "active" ? null : today;
  character.status = status;
}

export function attend({ sessions }: State, character: Character): void {
  character.attended = sessions;
  character.life.sessions += 1;
}

/** Before play begins, those who are there have been there from whichever day is the first. */
export function restartLives(state: State): void {
  for (const { life } of state.characters.values()) {
    life.arrived = state.today;
    if (life.left !== null) life.left = state.today;
  }
}
