import type { SystemSummary } from "../../engine/house-rules.js";
import { useRead } from "../api/reads.js";
import type { Choice } from "../parts/choices.js";
import { SCREENS } from "../systems/all.js";

const FAMILIES = {
  throw: "Task throws",
  calendar: "Time passing",
  session: "Game sessions",
  episode: "Episodes",
  week: "Weeks in jump",
  course: "Courses",
  aging: "Aging",
  character: "Sheets edited or added",
  settings: "House rules",
  undo: "Undos",
  reverse: "Reversals",
};

/** What the history can be narrowed to: families of commands, and each system's own. */
export function useKinds(): Choice[] {
  const systems = useRead<SystemSummary[]>("/systems").data ?? [];
  return [
    ...[...SCREENS.map(({ historyKinds = {} }) => historyKinds), FAMILIES]
      .flatMap(Object.entries)
      .map(([value, label]) => ({ value, label })),
    ...systems.map(({ id, name }) => ({ value: id, label: `All of ${name}` })),
  ];
}
