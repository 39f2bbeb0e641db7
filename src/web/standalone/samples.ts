import farMargin from "../../../examples/far-margin.jsonl?raw";
import quietLedger from "../../../examples/quiet-ledger.jsonl?raw";
import { findSampleName, readSampleCommands, type SampleName } from "../../table/samples.js";
import type { TableView } from "../../table/views.js";

const TEXTS: Record<SampleName, string> = { "far-margin": farMargin, "quiet-ledger": quietLedger };

export const readSample = (name: SampleName): string => TEXTS[name];

/** Whether the campaign is a sample in which nothing has been played yet, and so has nothing to lose. */
export function isNewSample({ id, snapshot }: TableView): boolean {
  const name = findSampleName(id);
  if (!name) return false;
  const commands = readSampleCommands(readSample, name);
  // A referee's own campaign may have a sample's name and length, so its first character is compared too.
  const first = commands.find(({ type }) => type === "character.add");
  return snapshot.entries === commands.length && snapshot.characters.some(({ name }) => name === first?.name);
}
