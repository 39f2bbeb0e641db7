import { type Chance, chanceOf } from "./chance.js";
import { sum } from "./dice.js";

/** A dice modifier, and where it comes from. */
export interface Dm {
  label: string;
  value: number;
}

/** The dice, target and DMs of a throw. A throw without a target neither succeeds nor fails. */
export interface Throw {
  count: number;
  target?: number;
  under: boolean;
  dms: Dm[];
  /** Set when the dice are several separate throws of 2D. It has a label for each pair of dice. */
  pairs?: string[];
}

export type AimedThrow = Throw & { target: number };

export function twoDice(target: number, dms: Dm[] = []): AimedThrow {
  return { count: 2, target, under: false, dms: dms.filter((dm) => dm.value !== 0) };
}

export function twoDiceUnder(target: number): AimedThrow {
  return { count: 2, target, under: true, dms: [] };
}

export function totalOf(natural: number, dms: readonly Dm[]): number {
  return dms.reduce((total, { value }) => total + value, natural);
}

export function meets(total: number, target: number, under: boolean): boolean {
  return under ? total <= target : total >= target;
}

export function succeedsWith({ target, under, dms }: AimedThrow, natural: number): boolean {
  return meets(totalOf(natural, dms), target, under);
}

export function chanceOfThrow(asked: AimedThrow): Chance {
  return chanceOf(asked.count, (natural) => succeedsWith(asked, natural));
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

/** Writes a target, as in "8+" or "7-". */
export function writeTarget(target: number, under: boolean): string {
  return `${target}${under ? "-" : "+"}`;
}

function writeDm({ label, value }: Dm): string {
  return `${label} ${signed(value)}`;
}

/** Writes out the sum of a throw, as in "4+3, EDU +1 = 8 against 8+". */
export function writeWorking(faces: readonly number[], { target, under, dms }: Throw): string {
  const parts = [faces.join("+"), ...dms.map(writeDm)].join(", ");
  const total = faces.length + dms.length > 1 ? ` = ${totalOf(sum(faces), dms)}` : "";
  return `${parts}${total}${target === undefined ? "" : ` against ${writeTarget(target, under)}`}`;
}

/** Describes a throw before it is made, as in "2D for 8+, EDU +1". */
export function writeThrow({ count, target, under, dms, pairs }: Throw): string {
  if (pairs) return `2D each for ${pairs.join(", ")}`;
  return [
    `${count}D${target === undefined ? "" : ` for ${writeTarget(target, under)}`}`,
    ...dms.map(writeDm),
  ].join(", ");
}
