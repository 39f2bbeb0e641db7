import { DEEPEST, LIMITS } from "../../campaign/basics/limits.js";
import { refuse } from "../../campaign/basics/refusal.js";
import { figure } from "../../campaign/basics/wording.js";
import { readingOf } from "../card-draft.js";
import { type FileRules, usualFileRules } from "../file-rules.js";
import type { Reading, Remark } from "../reading.js";
import { excerpt } from "../remarks.js";
import { asYaml } from "../yaml.js";
import { cardOf } from "./card.js";
import { cluesIn } from "./clues.js";
import { type Data, fieldsOfData, valuesIn } from "./data.js";
import type { Field } from "./fields.js";
import { placesOf } from "./later-parts.js";
import { placeInSections } from "./sections.js";
import { sheetsIn } from "./sheets.js";
import { fieldsOfText } from "./text.js";
import { lineBreaksIn } from "./tokens.js";

// A text is cut into tokens, and those into fields. Clues claim tokens, and are weighed sheet by sheet.

const LOOKS_LIKE_JSON = /^\s*(?:\/\/.*[\r\n]\s*)*(?:\[\s*)?\{\s*(?:["']|\/\/)/;
/** Front matter, and a fenced block of data. */
const EMBEDDED =
  /(?<=(?<![\s\S])\ufeff?---[ \t]*\r?\n)[\s\S]*?(?=^---)|(?<=^```(?:ya?ml|jsonl?|statblock)[ \t]*\r?\n)[^`]*/gm;

const jsonIn = (text: string): Data | undefined =>
  LOOKS_LIKE_JSON.test(text.slice(0, 1_000)) ? fieldsOfData(text, 0, 1) : undefined;

/** Labelled notes are often valid YAML too, but not as their writer means them. So only what nests is taken for it. */
function fieldsOf(text: string): Field[] {
  const yaml = asYaml(text);
  const isIndented = /^(?:[ \t]+(?:- )?|- )(?:\{ ?)?["\w][^:\r\n]{0,60}:(?:\s|$)/m.test(yaml);
  const opensAsData = /^\ufeff?(?:(?:#.*|---|[ \t]*)(?:\r\n?|\n)){0,20}(?:- )?["\w][^:\r\n]{0,60}:\s/.test(
    yaml,
  );
  const json = jsonIn(text);
  const whole =
    json ?? (opensAsData && isIndented && !/^#{2,6} /m.test(text) ? fieldsOfData(text, 0, 1) : undefined);
  if (whole && "fields" in whole && (json || whole.isNested)) return whole.fields;

  const runs: Field[][] = [];
  let [reached, line] = [0, 1];
  function pass(end: number): void {
    line += lineBreaksIn(text.slice(reached, end));
    reached = end;
  }
  for (const { 0: block, index } of text.matchAll(EMBEDDED)) {
    const before = fieldsOfText(text.slice(reached, index).replace(/```\w+\s*$/, ""), reached, line);
    pass(index);
    const data = fieldsOfData(block, index, line);
    runs.push(before, "fields" in data ? data.fields : fieldsOfText(block, index, line));
    pass(index + block.length);
  }
  return [...runs, fieldsOfText(text.slice(reached), reached, line)].flat();
}

const RUNS_LISTED = 12;

/** One remark for all the lines of which nothing was used. */
function passedOver(text: string, fields: readonly Field[]): Remark[] {
  const tokens = fields
    .flatMap(({ label, tokens }) => [...label, ...tokens])
    .filter(({ kind }) => kind !== "mark");
  const used = new Set(tokens.flatMap(({ role, line }) => (role && role !== "unused" ? line : [])));
  const runs: [from: number, to: number][] = [];
  let isRunning = false;
  for (const line of [...new Set(tokens.map((token) => token.line))].sort((one, other) => one - other)) {
    const last = runs.at(-1);
    if (!used.has(line) && isRunning && last) last[1] = line;
    else if (!used.has(line)) runs.push([line, line]);
    isRunning = !used.has(line);
  }
  const written = runs
    .slice(0, RUNS_LISTED)
    .map(([from, to]) => (from === to ? `${from}` : `${from}-${to}`))
    .join(", ");
  const more = runs.length > RUNS_LISTED ? ` and ${runs.length - RUNS_LISTED} more places` : "";
  const first = tokens.filter(({ line }) => line === runs[0]?.[0]);
  const message = `Passed over, as giving no name, UPP, age or skill of a character. It begins ${excerpt(
    text
      .slice(first[0]?.start)
      .split(/[\r\n]/, 1)
      .join("")
      .trim(),
  )}.`;
  return runs.length === 0
    ? []
    : [{ where: `${/\D/.test(written) ? "lines" : "line"} ${written}${more}`, message }];
}

/** Finds the characters in stat lines, notes or data: plain text, Markdown, YAML or JSON. Never throws. */
export function readNotes(text: string, rules: FileRules): Reading {
  const fields = fieldsOf(text);
  placeInSections(fields);
  const places = cluesIn(fields, rules);
  const cards = placesOf(sheetsIn(places), places).map(([sheet, own]) => cardOf(text, sheet, own, rules));
  return readingOf(cards, cards.length > 0 ? passedOver(text, fields) : []);
}

/** Finds the characters in a text, and spells their skills as an edition does. The default is Classic. */
export function readStatLines(text: string, { edition }: { edition?: string } = {}): Reading {
  return readNotes(text, usualFileRules(edition));
}

/** JSON that was cut short would give a character who lacks the rest. */
export function mustBeWholeIfJson(text: string, source: string): void {
  if (valuesIn(text).length > LIMITS.characters)
    refuse(
      "limit",
      `${source} holds more than ${figure(LIMITS.characters)} records, the limit for a campaign's characters.`,
    );
  const data = jsonIn(text);
  if (data && "faultyLine" in data)
    refuse(
      "invalid",
      `${source} is not whole JSON, or nests more than ${DEEPEST} deep: it goes wrong at line ${data.faultyLine}. Export or copy it again.`,
    );
}
