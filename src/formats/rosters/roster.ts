import { LIMITS } from "../../campaign/basics/limits.js";
import { tidy } from "../../campaign/basics/names.js";
import { refuse } from "../../campaign/basics/refusal.js";
import { type CardDraft, readingOf } from "../card-draft.js";
import { type FileRules, furtherNamed } from "../file-rules.js";
import { couldBeSkill } from "../notes/skill-names.js";
import { tokensOf } from "../notes/tokens.js";
import type { Reading, Remark } from "../reading.js";
import { excerpt } from "../remarks.js";
import type { Topic } from "../topics.js";
import { findHeadings, topicUnder, withRowEach } from "./headings.js";
import { type Column, LOOKS, levelIn, Row } from "./row.js";
import { type Cell, placeIn, type Sheet, textOf } from "./sheet.js";

/** Columns of small numbers that are no skills. */
const OTHER_NUMBERS =
  /^(?:no|nr|id|row|cash|credits|money|hits|hp|wounds|armou?r|initiative|psr|psionics?|luck|sessions?|height|weight)\b/i;
const UNKEPT: readonly Topic[] = [
  "history",
  "level",
  "speciality",
  "weapons",
  "belongings",
  "other",
  "remark",
];
const REPEATABLE: readonly Topic[] = ["skills", "tally", "further"];
const HIGHEST_LIKELY_LEVEL = 15;

const isHeadings = (cells: readonly Cell[]): boolean => findHeadings({ rows: [cells] }, false) === 0;

/** The columns of the table whose headings are in the row `top`. It runs down to the next such row. */
function columnsOf(sheet: Sheet, top: number, remarks: Remark[], source: string, rules: FileRules): Column[] {
  const { skills } = rules.edition;
  let bottom = top + 1;
  while (bottom < sheet.rows.length && !isHeadings(sheet.rows[bottom] ?? [])) bottom += 1;
  const body = sheet.rows.slice(top + 1, bottom);
  const inUse = new Set(body.flatMap((row) => [...row.keys()].filter((index) => textOf(row[index]))));
  const width = [...inUse].reduce((most, index) => Math.max(most, index + 1), sheet.rows[top]?.length ?? 0);
  const headings = Array.from({ length: width }, (_, index) => sheet.rows[top]?.[index] ?? "");
  const facts = headings.map((cell) => {
    const topic = skills.find(textOf(cell)) ? undefined : topicUnder(cell);
    if (!topic && furtherNamed(rules, textOf(cell))) return "further";
    const isNotes = topic !== "notes" || /^notes?$/i.test(textOf(cell));
    return topic && isNotes && !UNKEPT.includes(topic) ? topic : undefined;
  });
  // Skills spill over into the next cells when their heading is merged, or their commas were not quoted.
  for (const [index, cell] of headings.entries())
    if (!textOf(cell) && facts[index - 1] === "skills") facts[index] = "skills";
  const holdsLevels = (index: number): boolean =>
    body.every((row) => (levelIn(textOf(row[index])) ?? Infinity) <= HIGHEST_LIKELY_LEVEL);
  const kind = sheet.isTurned ? "row" : "column";
  const hasSkillList = facts.some((fact, index) => fact === "skills" && inUse.has(index));
  return headings.flatMap((cell, index): Column[] => {
    const [heading, fact, where] = [tidy(textOf(cell)), facts[index], placeIn(sheet, top, index)];
    if (fact && !REPEATABLE.includes(fact) && facts.indexOf(fact) < index)
      refuse(
        "invalid",
        `In ${source}, ${where}: A second ${kind} is headed ${excerpt(heading)}. Remove or rename one.`,
      );
    if (fact) return [{ index, heading, fact }];
    if (Object.values(LOOKS).some((look) => look.test(heading))) return [{ index, heading }];
    const mayBeSkill =
      !hasSkillList &&
      index < 2 * LIMITS.skills &&
      couldBeSkill(tokensOf(heading)) &&
      !topicUnder(cell) &&
      !OTHER_NUMBERS.test(heading);
    const known = skills.find(heading);
    // A group's name may also head a column of words, as Profession and Language do.
    if ((known && !skills.isGroup(known)) || ((known || mayBeSkill) && holdsLevels(index)))
      return [{ index, heading, fact: "level" }];
    if ((heading || inUse.has(index)) && topicUnder(cell) !== "remark")
      remarks.push({
        where,
        message: `The ${kind} ${heading ? excerpt(heading) : "with no heading"} is passed over.`,
      });
    return inUse.has(index) ? [{ index, heading }] : [];
  });
}

/** A row for each character, on every sheet that has a roster's headings. */
export function readRoster(sheets: readonly Sheet[], source: string, rules: FileRules): Reading {
  const remarks: Remark[] = [];
  const cards: CardDraft[] = [];
  for (const sheet of sheets.map(withRowEach)) {
    if (findHeadings(sheet, false) < 0) {
      const where = sheet.name ? `the sheet "${sheet.name}"` : "the sheet";
      remarks.push({ where, message: "It has no heading UPP, nor STR to SOC, and is passed over." });
      continue;
    }
    let columns: Column[] = [];
    for (const [index, cells] of sheet.rows.entries()) {
      if (cards.length > LIMITS.characters) break;
      if (!cells.some(textOf)) continue;
      if (isHeadings(cells)) {
        columns = columnsOf(sheet, index, remarks, source, rules);
        continue;
      }
      const row = new Row(sheet, index, columns, rules);
      if (row.isCharacter()) cards.push(row.read());
      else
        remarks.push({
          where: placeIn(sheet, index),
          message: `${excerpt(textOf(cells.find(textOf)))} has no UPP, and is passed over.`,
        });
    }
  }
  return readingOf(cards, remarks);
}
