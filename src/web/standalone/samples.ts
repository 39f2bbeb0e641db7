import farMargin from "../../../examples/far-margin.jsonl?raw";
import quietLedger from "../../../examples/quiet-ledger.jsonl?raw";
import { findSampleName, readSampleCommands, type SampleName } from "../../table/samples.js";
import type { TableView } from "../../table/views.js";

const TEXTS: Record<SampleName, string> = { "far-margin": farMargin, "quiet-ledger": quietLedger };

export const readSample = (name: SampleName): string => TEXTS[name];

/** Whether the campaign is a sample in which nothing has been played yet, and so has nothing to lose. */
export function isNewSample({ id, snapshot }: TableView): boolean {
  const name = findSampleName(id);
  return name !== undefined && snapshot.entries === readSampleCommands(readSample, name).length;
}
