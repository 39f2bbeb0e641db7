import { refuse } from "./refusal.js";

/** The most that a campaign can hold. A command that would exceed a limit is refused. */
export const LIMITS = {
  characters: 1_000,
  skills: 200,
  skillLevel: 99,
  age: 9_999,
  nameLength: 120,
  notesLength: 10_000,
  entries: 1_000_000,
} as const;

export const DEEPEST = 100;

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner));
}

/**
 * Refuses JSON that is nested so deeply that copying or writing it could overflow the stack. `what` names the value at
 * the start of the refusal.
 */
export function mustBeShallow(value: unknown, what: string): void {
  if (nestsDeeperThan(DEEPEST, value))
    refuse("limit", `${what} nests lists and objects more than ${DEEPEST} deep, which is the limit.`);
}
