import type { Character, Trait } from "../../campaign/state.js";
import type { Suggestion, System } from "../../campaign/system.js";
import { traitsHeld } from "../../campaign/traits.js";
import type { Context } from "../../campaign/turn.js";
import { CORRECTIONS } from "./corrections.js";
import { courseEnded, courseFields, enrolled } from "./courses.js";
import { digest } from "./digest.js";
import { closeEpisode } from "./episodes.js";
import { EVENTS } from "./events.js";
import { boost, boostableThrow, shield } from "./fate.js";
import { imported, importFields } from "./imports.js";
import { attemptBy, improve } from "./improving.js";
import { observe } from "./inspiration.js";
import { experienceOf, inspirationIn, locksOn } from "./record.js";
import { bestInspiration } from "./rules.js";
import { SETTINGS } from "./settings.js";
import { campaignSheet, characterSheet, coming, marks } from "./sheet.js";

function suggestions({ state }: Context, character: Character, only?: Trait): Suggestion[] {
  const attempt = (trait: Trait): Suggestion => ({
    type: improve.type,
    trait,
    inspiration: bestInspiration(attemptBy(state, character, trait), inspirationIn(character, trait)),
  });
  if (only !== undefined)
    return [
      attempt(only),
      { type: observe.type, trait: only },
      { type: observe.type, trait: only, teaching: true },
    ];

  const pursued = [...experienceOf(character).inspiration.keys(), ...locksOn(state, character).keys()];
  const attempts = [...new Set([...pursued, ...traitsHeld(character)])].map(attempt);
  return boostableThrow(character) && !character.npc ? [{ type: boost.type }, ...attempts] : attempts;
}

export const experience = {
  id: "xp",
  name: "Experience Points",
  summary:
    "Each episode earns a few XP, for surviving, fun, sacrifice and the players' vote. " +
    "Players spend them on risky throws to raise a trait, or to tempt fate.",
  digest,
  settings: SETTINGS,
  commands: [closeEpisode, improve, observe, boost, shield, ...CORRECTIONS],
  events: EVENTS,
  addedFields: { "course.enrol": courseFields, "characters.import": importFields },
  characterSheet,
  campaignSheet,
  marks,
  suggestions,
  coming,
  imported,
  enrolled,
  courseEnded,
} as const satisfies System;
