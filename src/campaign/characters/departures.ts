import { oweAging } from "../aging/aging.js";
import { birthdayCame, birthdaysAway } from "../aging/birthdays.js";
import { writeDate } from "../basics/dates.js";
import { LIMITS } from "../basics/limits.js";
import { refuse } from "../basics/refusal.js";
import { counted } from "../basics/wording.js";
import { defineCharacterCommand } from "../contract/commands.js";
import * as field from "../contract/fields.js";
import { asked } from "../contract/forms.js";
import type { Turn } from "../contract/turn.js";
import { defineCharacterEvent } from "../state/events.js";
import { isActive } from "../state/party.js";
import type { Character, Status } from "../state/state.js";
import { characterEdited } from "./character-edits.js";

// The commands by which a character leaves the campaign or comes back.

export const characterRemoved = defineCharacterEvent("character.removed", {}, ({ id }, _, state) => {
  state.characters.delete(id);
});

function changeStatus(turn: Turn, character: Character, status: Status): void {
  turn.concern("everybody");
  turn.record(characterEdited, { character: character.id, details: { status }, skills: [], reason: "" });
}

function leave(turn: Turn, character: Character, status: Status, verb: string, epitaph?: string): void {
  const { name, age } = character;
  changeStatus(turn, character, status);
  const aged = age === null ? "" : `, aged ${age}`;
  const words = epitaph ? ` “${epitaph}”` : "";
  turn.say(`${name} ${verb} on ${writeDate(turn.state.today)}${aged}.${words}`, character);
}

const epitaph = asked(field.reason.optional(), {
  label: "A few words (optional)",
  hint: "They go into the history.",
});

const die = defineCharacterCommand({
  type: "character.die",
  title: "Death",
  access: "referee",
  phase: "preparation",
  label: "Record a death",
  fields: { epitaph },
  decide: (turn, character, command) => leave(turn, character, "dead", "dies", command.epitaph),
});

const retire = defineCharacterCommand({
  type: "character.retire",
  title: "Retirement",
  access: "referee",
  phase: "preparation",
  label: "Retire",
  fields: { epitaph },
  decide: (turn, character, command) => leave(turn, character, "retired", "retires", command.epitaph),
});

const comeBack = defineCharacterCommand({
  type: "character.return",
  title: "Back from retirement",
  access: "correction",
  label: "Come back from retirement",
  appliesTo: ({ status }) => status === "retired",
  fields: {
    years: asked(
      field.whole(0, LIMITS.age).optional(),
      ({ state, character }) =>
        character?.age !== null && {
          label: "Years older",
          hint: `${counted(character ? birthdaysAway(state, character) : 0, "birthday has", "birthdays have")} passed. Give fewer for low berth or anagathics.`,
          stepsFrom: 0,
        },
    ),
  },
  initial: ({ state, character }) =>
    character && character.age !== null ? { years: birthdaysAway(state, character) } : {},
  decide(turn, character, command): void {
    const { id, name, age, status } = character;
    if (status !== "retired")
      refuse(isActive(character) ? "not-now" : "inactive", `${name} is ${status}, and not retired.`);
    if (age === null && command.years)
      refuse("not-now", `${name}'s age is unknown. Edit the sheet to give one.`);
    const years = age === null ? 0 : (command.years ?? birthdaysAway(turn.state, character));
    changeStatus(turn, character, "active");
    const older = age === null || years === 0 ? "" : `, ${counted(years, "year")} older at ${age + years}`;
    turn.say(`${name} comes back from retirement${older}.`, character);
    if (age === null || years === 0) return;
    turn.record(birthdayCame, { character: id, age: age + years });
    oweAging(turn, character, age, years);
  },
});

const remove = defineCharacterCommand({
  type: "character.remove",
  title: "Character removed",
  access: "correction",
  label: "Remove from the campaign",
  appliesTo: ({ life }) => !life.hasPlayed,
  fields: {},
  decide(turn, character): void {
    const { id, name, life } = character;
    if (life.hasPlayed) refuse("not-now", `${name} has played, and so stays on record. Retire them instead.`);
    // Another character may now take the name, so any later entry could depend on this one.
    turn.concern("everybody");
    turn.say(`${name}, who never played, is removed from the campaign.`, character);
    turn.record(characterRemoved, { character: id });
  },
});

export const DEPARTURE_COMMANDS = [retire, die, comeBack, remove] as const;
