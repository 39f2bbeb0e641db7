import type { SystemNames } from "../campaign/contract/system.js";
import { type PaceField, SHARED_PACE } from "./pace.js";

// The data from which command-line flags and forms are built. Each system keeps its outline in a separate
// file, so that the pages can import it without loading the system's rules, bots or zod.

// biome-ignore lint/suspicious/noEmptyInterface: each system that has a planner declares its id into it
export interface PlannedSystems {}

/** What a plan under one system asks for. */
export interface PlanForm {
  system: keyof PlannedSystems;
  unit: "episode" | "year";
  /** What the system calls one unit. */
  noun: string;
  /** Where the slider starts and ends. */
  usual: number;
  most: number;
  pace: readonly PaceField[];
}

export interface Outline extends SystemNames {
  id: string;
  /** The pace fields that the system's forecast depends on. */
  pace: readonly PaceField[];
  plan?: PlanForm;
  /** The keys of the settings that the tuner may change, if it can be tuned. */
  tuned?: readonly string[];
}

export function forecastFields(systems: readonly Outline[]): PaceField[] {
  return [...new Set([SHARED_PACE.days, SHARED_PACE.sessions, ...systems.flatMap(({ pace }) => pace)])];
}

export function planFields(systems: readonly Outline[]): PaceField[] {
  return [...new Set(systems.flatMap(({ plan }) => plan?.pace ?? []))];
}

export function paceFields(systems: readonly Outline[]): PaceField[] {
  return [...new Set([...forecastFields(systems), ...planFields(systems), ...Object.values(SHARED_PACE)])];
}

/** For `compare`: the chosen systems together, and then each system by itself. */
export function besideEachSystem(systems: readonly Outline[], chosen: readonly string[]): string[] {
  const each = systems.map(({ id }) => id);
  return [...new Set([each.filter((id) => chosen.includes(id)).join("+"), ...each])].filter(Boolean);
}
