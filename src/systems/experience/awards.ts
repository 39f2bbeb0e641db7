import { nameKey } from "../../campaign/basics/names.js";
import { refuse } from "../../campaign/basics/refusal.js";

export const AWARDS = ["survival", "fun", "sacrifice", "mvp"] as const;
export type UsualAward = (typeof AWARDS)[number];

export const AWARD_NAMES: Record<UsualAward, string> = {
  survival: "Survival",
  fun: "Fun",
  sacrifice: "Sacrifice",
  mvp: "MVP",
};

/** What each award pays, by its name. */
type Pay = Record<string, number>;

const usualAward = (name: string): UsualAward | undefined => AWARDS.find((award) => award === nameKey(name));

/** Merges awards whose names differ only in letter case. */
export function oneNameEach(written: Pay): Pay {
  const awards = new Map<string, [string, number]>();
  for (const [name, pay] of Object.entries(written)) {
    const [usual, earlier] = [usualAward(name), awards.get(nameKey(name))];
    if (earlier && earlier[1] !== pay)
      refuse("invalid", `The award ${earlier[0]} is given twice, with different pay.`);
    awards.set(nameKey(name), earlier ?? [usual ? AWARD_NAMES[usual] : name, pay]);
  }
  return Object.fromEntries(awards.values());
}

export const payFor = (pay: Pay, award: UsualAward): number => pay[AWARD_NAMES[award]] ?? 0;

export const furtherAwards = (pay: Pay): [name: string, pay: number][] =>
  Object.entries(pay).filter(([name]) => !usualAward(name));
