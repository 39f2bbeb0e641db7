import farMargin from "../../../examples/far-margin.jsonl?raw";
import quietLedger from "../../../examples/quiet-ledger.jsonl?raw";
import type { SampleName } from "../../table/samples.js";

const TEXTS: Record<SampleName, string> = { "far-margin": farMargin, "quiet-ledger": quietLedger };

export const readSample = (name: SampleName): string => TEXTS[name];
