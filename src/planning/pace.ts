import { DAYS_A_YEAR } from "../campaign/basics/dates.js";

/**
 * How often things happen in a campaign. Each system declares its own members. A fractional number of throws
 * is the chance of one more throw.
 */
export interface Pace {
  days: number;
  sessions: number;
  tasks: number;
  throws: number;
}

/** One input of the pace. A field without `most` is an on/off switch. */
export interface PaceField {
  name: keyof Pace;
  label: string;
  /**
   * Help text for the command-line flag, if the label does not suit. A switch that is on by default has a
   * flag that turns it off.
   */
  help?: string;
  usual: number | boolean;
  most?: number;
  /** The value must be a whole number, 1 or more. */
  isCount?: boolean;
}

export const SHARED_PACE = {
  days: { name: "days", label: "Days an episode", usual: 14, most: DAYS_A_YEAR, isCount: true },
  sessions: { name: "sessions", label: "Game sessions an episode", usual: 1, most: 20, isCount: true },
  tasks: { name: "tasks", label: "Task throws an episode", usual: 10, most: 1_000 },
  throws: { name: "throws", label: "Throws of the trait a year", usual: 52, most: 10_000 },
} satisfies Record<string, PaceField>;

/** Each field takes the requested value, or else the value observed in the history, or else its default. */
export function paceOf(fields: readonly PaceField[], asked: Partial<Pace>, observed: Partial<Pace>): Pace {
  const pace: Partial<Pace> = Object.fromEntries(
    fields.map(({ name, usual }) => [name, asked[name] ?? observed[name] ?? usual]),
  );
  // The cast is safe because each system declares a `Pace` member together with its field.
  return pace as Pace;
}

/** A sentence on where the pace came from, if any of it came from the history. */
export function writePaceSource(asked: Partial<Pace>, observed: Partial<Pace>): string[] {
  const isUsed = Object.keys(observed).some((name) => Reflect.get(asked, name) === undefined);
  return isUsed ? ["Any pace that you did not set comes from this campaign's recent episodes."] : [];
}
