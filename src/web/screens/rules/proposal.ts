import { useStored } from "../../stored.js";
import { useTable } from "../../table.js";
import { draftOf, type Proposal, proposalOf, type RulesDraft } from "./rules-draft.js";

export const NOTHING: Proposal = { settings: {} };

export function isProposed({ settings, systems }: Proposal): boolean {
  return systems !== undefined || Object.keys(settings).length > 0;
}

export function useProposal(): [Proposal, (proposal: Proposal) => void] {
  const { storageKey, snapshot } = useTable();
  const [draft, setDraft] = useStored<RulesDraft>(storageKey("rules"), NOTHING);
  return [proposalOf(draft, snapshot), (proposal) => setDraft(draftOf(proposal, snapshot))];
}
