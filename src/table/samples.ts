import { readCommandLines } from "../formats/command-lines.js";

/** The sample campaigns, by the names of their files in `examples/`. The first is the default. */
export const SAMPLES = ["far-margin", "quiet-ledger"] as const;
export type SampleName = (typeof SAMPLES)[number];

/** Finds the sample whose name is part of a campaign's id, as it is in every copy of that sample. */
export function findSampleName(id: string): SampleName | undefined {
  return SAMPLES.find((name) => id.includes(name));
}

/** Returns a sample campaign's commands, one to a line. */
export type ReadSample = (name: SampleName) => string;

type Command = Record<string, unknown>;

export function readSampleCommands(readSample: ReadSample, name: SampleName = SAMPLES[0]): Command[] {
  return readCommandLines(readSample(name)).flatMap((line) =>
    "command" in line ? Object(line.command) : [],
  );
}

/** Returns the commands of an edition's sample. An edition without one borrows the default sample's party. */
export function findSampleIn(readSample: ReadSample, edition?: string): Command[] {
  const samples = SAMPLES.map((name) => readSampleCommands(readSample, name));
  const [[start, ...rest] = []] = samples;
  return (
    samples.find(([first]) => edition === undefined || first?.edition === edition) ?? [
      { ...start, edition },
      ...rest.filter(({ type }) => type === "character.add"),
    ]
  );
}
