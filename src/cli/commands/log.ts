import { readHistory } from "../../engine/log.js";
import type { HistoryEntry } from "../../engine/views.js";
import { openLedger } from "../locate.js";
import { colours, print, printJson } from "../output.js";

interface Options {
  json?: boolean;
  last?: number;
  type?: string;
  search?: string;
}

/** An entry about several characters is printed one sentence to a line. Any other entry is one paragraph. */
function writeEntry(
  { entry, date, text, lines, characters, rolls, undoneBy, reversedBy, reversedFor = [] }: HistoryEntry,
  width: number,
): string {
  const margin = `${`${entry}`.padStart(width)}  ${date}  `;
  const body = characters.length > 1 ? lines.join(`\n${" ".repeat(margin.length)}`) : text;
  const dice = [...new Set(rolls.map(({ typed }) => (typed ? "real dice" : "rolled")))];
  const notes = [
    ...dice,
    ...(undoneBy === undefined ? [] : [`undone by entry ${undoneBy}`]),
    ...(reversedBy === undefined ? [] : [`reversed by entry ${reversedBy}`]),
    ...reversedFor.map(({ character, by }) => `reversed for ${character} by entry ${by}`),
  ];
  const told = (undoneBy ?? reversedBy) === undefined ? body : colours.strikethrough(body);
  return `${colours.dim(margin)}${told}${notes.length > 0 ? colours.dim(` [${notes.join(", ")}]`) : ""}`;
}

export function log(
  campaign: string,
  character: string | undefined,
  { json, last, type, search }: Options,
): void {
  const entries = readHistory(
    openLedger(campaign).read(),
    { character, type, search, limit: last },
    "referee",
  );
  const width = `${entries.at(-1)?.entry}`.length;
  for (const entry of entries) {
    if (json) printJson(entry);
    else print(writeEntry(entry, width));
  }
  if (entries.length === 0 && !json) print("No entry matches.");
}
