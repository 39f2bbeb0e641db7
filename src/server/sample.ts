import { readFileSync } from "node:fs";
import { readCommandLines } from "../formats/command-lines.js";

const SAMPLE = new URL("../../examples/far-margin.jsonl", import.meta.url);

export function sampleCommands(): unknown[] {
  return readCommandLines(readFileSync(SAMPLE, "utf8")).map((line) => "command" in line && line.command);
}
