import type { Settings } from "../../campaign/state/extensions.js";
import type { Outline } from "../../planning/outline.js";
import { type PaceField, SHARED_PACE } from "../../planning/pace.js";

declare module "../../planning/pace.js" {
  interface Pace extends Record<"weeks" | "extras", number> {}
}

declare module "../../planning/outline.js" {
  interface PlannedSystems {
    own: true;
  }
}

const pace: PaceField[] = [
  SHARED_PACE.days,
  SHARED_PACE.sessions,
  { name: "weeks", label: "Weeks of study an episode", usual: 1, most: 52 },
  { name: "extras", label: "Chance of each further way to earn", usual: 0.25, most: 1 },
  SHARED_PACE.tasks,
];

export const outline = {
  id: "own",
  name: "The Table's Own Rule",
  nameUnder: (settings: Settings): string => settings["own.rule"].name,
  pace,
  plan: {
    system: "own",
    unit: "episode",
    noun: "episode",
    usual: 26,
    most: 100,
    pace: [...pace, SHARED_PACE.throws],
  },
} as const satisfies Outline;
