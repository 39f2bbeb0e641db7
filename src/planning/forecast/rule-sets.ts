import { refuse } from "../../campaign/basics/refusal.js";
import { listed } from "../../campaign/basics/wording.js";
import { nameSystem } from "../../campaign/contract/system.js";
import type { Settings } from "../../campaign/state/extensions.js";
import type { State } from "../../campaign/state/state.js";
import type { Outline } from "../outline.js";
import type { ForecastRequest } from "../requests.js";

export interface RuleSet {
  name: string;
  systems: string[];
  proposed: boolean;
  settings: Settings;
}

export interface NamedChanges {
  /** Each proposed setting in words, such as "Aging: on". */
  changes: readonly string[];
}

/** A chart's legend has room for no more. */
const MOST_NAMED = 3;

function writeChanges(changes: readonly string[]): string {
  const rest = changes.length > MOST_NAMED ? [`and ${changes.length - MOST_NAMED} more`] : [];
  return changes.length === 0 ? "" : ` (${[...changes.slice(0, MOST_NAMED), ...rest].join("; ")})`;
}

function nameOf(known: readonly Outline[], systems: readonly string[], settings: Settings): string {
  const ids = known.map(({ id }) => id);
  const unknown = systems.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    refuse("invalid", `There is no forecast for "${unknown}". There is for ${listed(ids.sort())}.`);
  return known
    .flatMap((system) => (systems.includes(system.id) ? nameSystem(system, settings) : []))
    .join(" + ");
}

/**
 * Lists the sets of rules to forecast: today's systems, or the compared ones. If a change is proposed, each
 * set is followed by its changed version.
 */
export function ruleSetsOf(
  known: readonly Outline[],
  state: State,
  request: ForecastRequest & NamedChanges,
): RuleSet[] {
  const { compare, settings: proposed, systems: changed, changes } = request;
  const sets = compare ? [...new Set(compare)].map((ids) => ids.split("+")) : [[...state.systems]];
  return sets.flatMap((own) => {
    const today = {
      name: nameOf(known, own, state.settings),
      systems: own,
      proposed: false,
      settings: state.settings,
    };
    if (changes.length === 0 && !changed) return [today];
    const [systems, settings] = [changed ?? own, { ...state.settings, ...proposed }];
    const name = `${changed ? "Switching to " : ""}${nameOf(known, systems, settings)}${writeChanges(changes)}`;
    return [
      { ...today, name: `${today.name}, today` },
      { name, systems, proposed: true, settings },
    ];
  });
}
