import { LIMITS } from "../../campaign/limits.js";
import { tidy } from "../../campaign/names.js";
import { refuse } from "../../campaign/refusal.js";
import { knownSkill } from "../../campaign/skills.js";
import type { FoundCharacter, Reading } from "../reading.js";
import { excerpt, Remarks } from "../remarks.js";
import { RollCall } from "../roll-call.js";
import { couldBeSkill } from "../stat-lines/skill-lists.js";
import { factUnder, findHeadings } from "./headings.js";
import { type Column, levelIn, Row } from "./row.js";
import { placeIn, type Sheet, textOf } from "./sheet.js";

/** Columns of small numbers that are no skills. */
const OTHER_NUMBERS =
  /^(?:no|nr|id|row|cash|credits|money|hits|hp|wounds|armou?r|initiative|psr|psionics?|luck|sessions?|height|weight)\b/i;
const HIGHEST_LIKELY_LEVEL = 15;

function columnsOf(sheet: Sheet, top: number, remarks: Remarks, source: string): Column[] {
  const headings = sheet.rows[top] ?? [];
  const facts = headings.map(factUnder);
  const holdsLevels = (index: number): boolean =>
    sheet.rows.every(
      (row, at) =>
        at <= top || !textOf(row[index]) || (levelIn(textOf(row[index])) ?? Infinity) <= HIGHEST_LIKELY_LEVEL,
    );
  const hasSkillList = facts.includes("skills");
  return headings.flatMap((cell, index): Column[] => {
    const [heading, fact] = [tidy(textOf(cell)), facts[index]];
    if (fact && fact !== "skills" && facts.indexOf(fact) < index)
      refuse(
        "invalid",
        `In ${source}, ${placeIn(sheet, top, index)}: A second column is headed ${excerpt(heading)}. Remove or rename one.`,
      );
    if (fact) return [{ index, fact }];
    const mayBeSkill =
      !hasSkillList && index < 2 * LIMITS.skills && couldBeSkill(heading) && !OTHER_NUMBERS.test(heading);
    if (knownSkill(heading) || (mayBeSkill && holdsLevels(index))) return [{ index, skill: heading }];
    if (heading) remarks.add(placeIn(sheet, top, index), `The column ${excerpt(heading)} is passed over.`);
    return [];
  });
}

/** A row for each character, on every sheet that has a roster's headings. A cell that cannot be read refuses the file. */
export function readRoster(sheets: readonly Sheet[], source: string): Reading {
  const remarks = new Remarks();
  const rollCall = new RollCall(remarks);
  const characters: FoundCharacter[] = [];
  for (const sheet of sheets) {
    const top = findHeadings(sheet, false);
    if (top < 0) {
      remarks.add(
        sheet.name ? `the sheet "${sheet.name}"` : "the sheet",
        "It has no heading UPP, nor STR to SOC, and is passed over.",
      );
      continue;
    }
    const columns = columnsOf(sheet, top, remarks, source);
    for (const [index, cells] of sheet.rows.entries()) {
      if (characters.length > LIMITS.characters) break;
      if (index === top || !cells.some(textOf)) continue;
      const row = new Row({ sheet, index, columns, remarks, source });
      const upp = index > top && findHeadings({ rows: [cells] }, false) < 0 ? row.upp() : undefined;
      if (upp === undefined)
        remarks.add(
          placeIn(sheet, index),
          `${excerpt(textOf(cells.find(textOf)))} has no UPP, and is passed over.`,
        );
      else
        characters.push({
          name: rollCall.claim(placeIn(sheet, index), row.name("name")),
          upp,
          ...row.details(),
        });
    }
  }
  return { characters, remarks: remarks.list() };
}
