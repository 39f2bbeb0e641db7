import { crisisThrow, isAgingBirthday, SCORE_AFTER_CRISIS, savesAt } from "../../../campaign/aging-table.js";
import { DAYS_A_YEAR, nextAnniversary } from "../../../campaign/dates.js";
import { meets, succeedsWith } from "../../../dice/throw.js";
import { isDue } from "../../outset.js";
import { every, type Life, type Player } from "../life.js";

export const agingPlayer: Player = ({ snapshot, character, today, settings, luck }) => {
  const startingAge = character.age;
  if (!settings.aging || startingAge === null) return () => [];
  const isDueToday = isDue(snapshot, character, "aging");

  function throwFor(life: Life, age: number): void {
    const failing = savesAt(age).filter(
      ({ attribute, target, loss }) =>
        !meets(luck.twoDice(), target, false) && life.shift(attribute, -loss) === 0,
    );
    if (failing.length === 0) return;
    life.isAlive = succeedsWith(crisisThrow(0), luck.twoDice());
    if (life.isAlive) for (const { attribute } of failing) life.attributes[attribute] = SCORE_AFTER_CRISIS;
  }

  return (life) => {
    let age = startingAge;
    if (isDueToday) throwFor(life, age);
    const birthday = (): void => {
      age += 1;
      if (isAgingBirthday(age)) throwFor(life, age);
    };
    return [every(DAYS_A_YEAR, nextAnniversary(today, character.birthday), birthday)];
  };
};
