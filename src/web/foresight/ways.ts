import type { Table } from "../table.js";
import { EPISODE_PACE } from "./pace-fields.js";

/** The systems that the planner knows, and where each one's slider starts and ends. */
export const WAYS = {
  xp: {
    name: "Experience Points",
    unit: "episode",
    horizon: "episodes",
    first: 12,
    most: 100,
    pace: EPISODE_PACE,
  },
  lp: {
    name: "Learning Points",
    unit: "yearly review",
    horizon: "years",
    first: 4,
    most: 20,
    pace: ["throws"],
  },
} as const;
export type Way = keyof typeof WAYS;

export function waysToPlanAt(table: Table): Way[] {
  return (["xp", "lp"] as const).filter(table.runs);
}
