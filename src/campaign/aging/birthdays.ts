import { DAYS_A_YEAR, dayOfYear, nextAnniversary } from "../basics/dates.js";
import type { CalendarHooks } from "../contract/turn.js";
import { defineCharacterEvent, stored } from "../state/events.js";
import type { Character, State } from "../state/state.js";

export const birthdayCame = defineCharacterEvent(
  "birthday.came",
  { age: stored.count },
  (character, { age }) => {
    character.age = age;
  },
);

export function hasBirthday({ today }: State, { birthday }: Character): boolean {
  return dayOfYear(today) === birthday;
}

/** Counts the birthdays since a character left play. Only active characters age as time passes. */
export function birthdaysAway({ today }: State, { birthday, life }: Character): number {
  return life.left === null
    ? 0
    : Math.floor((today - nextAnniversary(life.left, birthday)) / DAYS_A_YEAR) + 1;
}

export const birthdays: CalendarHooks = {
  nextStop: ({ state }, { birthday }) => nextAnniversary(state.today, birthday),
  daysPassed(turn, character): void {
    if (character.age === null || !hasBirthday(turn.state, character)) return;
    turn.record(birthdayCame, { character: character.id, age: character.age + 1 });
    turn.say(`${character.name} turns ${character.age}.`, character);
  },
  coming: ({ state }, { name, age, birthday }) =>
    age === null
      ? []
      : [{ kind: "birthday", day: nextAnniversary(state.today, birthday), text: `${name} turns ${age + 1}` }],
};
