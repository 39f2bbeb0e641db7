import { isSameJson, rebase } from "../../../campaign/basics/rebase.js";
import type { Snapshot } from "../../../engine/views.js";
import { useStored } from "../../stored.js";
import { useTable } from "../../table.js";

/** Changes to the house rules that are not saved yet. */
export interface RuleChanges {
  settings: Record<string, unknown>;
  systems?: string[];
}

type Rules = Pick<Snapshot, "settings" | "systems">;

/**
 * Unsaved changes as stored on the device. `before` has the rules when the draft was made, and is missing in
 * drafts from earlier releases.
 */
interface RulesDraft extends RuleChanges {
  before?: Rules;
}

export function draftOf(proposal: RuleChanges, { settings, systems }: Rules): RulesDraft {
  const changed = Object.entries(settings).filter(([key]) => key in proposal.settings);
  return { ...proposal, before: { settings: Object.fromEntries(changed), systems } };
}

/** Returns the changes that a draft would make to the current rules. */
export function proposalOf(draft: RulesDraft, now: Rules): RuleChanges {
  const { before = now } = draft;
  const settings = Object.entries(draft.settings).flatMap(([key, mine]) => {
    const value = rebase(before.settings[key], mine, now.settings[key]);
    return isSameJson(value, now.settings[key]) ? [] : [[key, value]];
  });
  const systems = rebase(before.systems, draft.systems ?? before.systems, now.systems);
  const areSame = isSameJson(systems.toSorted(), now.systems.toSorted());
  return { settings: Object.fromEntries(settings), ...(!areSame && { systems }) };
}

export const NOTHING: RuleChanges = { settings: {} };

export function isProposed({ settings, systems }: RuleChanges): boolean {
  return systems !== undefined || Object.keys(settings).length > 0;
}

export function useProposal(): [RuleChanges, (proposal: RuleChanges) => void] {
  const { storageKey, snapshot } = useTable();
  const [draft, setDraft] = useStored<RulesDraft>(storageKey("rules"), NOTHING);
  return [proposalOf(draft, snapshot), (proposal) => setDraft(draftOf(proposal, snapshot))];
}
