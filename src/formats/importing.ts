import { LIMITS } from "../campaign/basics/limits.js";
import { refuse } from "../campaign/basics/refusal.js";
import { figure } from "../campaign/basics/wording.js";
import { isCampaignExport } from "./exports/campaign.js";
import { type FileRules, usualFileRules } from "./file-rules.js";
import { holdsActors, readActors } from "./foundry/actors.js";
import { mustBeWholeIfJson, readNotes } from "./notes/read.js";
import type { Reading } from "./reading.js";
import { sheetOfText } from "./rosters/delimited.js";
import { readRoster } from "./rosters/roster.js";
import { isWorkbook, sheetsOfWorkbook } from "./rosters/workbook.js";
import { decodeText } from "./text.js";

export const LARGEST_FILE = 5 * 1024 * 1024;

const OPENING = 128 * 1024;

export function mustBeSmallEnough(bytes: Uint8Array, source: string): void {
  if (bytes.length > LARGEST_FILE)
    refuse("limit", `${source} is larger than 5 MB, the limit for a character file.`);
}

/** Detects the format from the contents, so that pasted cells and misnamed files can be read too. */
async function readAnyKind(
  bytes: Uint8Array,
  source: string,
  rules: FileRules,
  encoding?: string,
): Promise<Reading> {
  if (isWorkbook(bytes, source)) return readRoster(await sheetsOfWorkbook(bytes, source), source, rules);
  const isCampaignFile = String.fromCharCode(...bytes.subarray(0, 15)) === "SQLite format 3";
  const text = isCampaignFile ? "" : decodeText(bytes, source, encoding);
  if (isCampaignFile || isCampaignExport(text))
    refuse("invalid", `${source} is a whole campaign. Restore it as a campaign of its own.`);
  if (holdsActors(text)) return readActors(text, source, rules);
  mustBeWholeIfJson(text, source);
  const sheet = sheetOfText(text, source);
  if (sheet) return readRoster([sheet], source, rules);
  // If the start of the text already has too many characters, the rest need not be read to refuse it.
  const opening = readNotes(text.slice(0, OPENING), rules);
  return text.length <= OPENING || opening.cards.length > LIMITS.characters
    ? opening
    : readNotes(text, rules);
}

/** Refuses a file that holds no character, or more than a campaign can. */
export async function readCharacterFile(
  bytes: Uint8Array,
  source: string,
  { rules = usualFileRules(), encoding }: { rules?: FileRules; encoding?: string } = {},
): Promise<Reading> {
  mustBeSmallEnough(bytes, source);
  const reading = await readAnyKind(bytes, source, rules, encoding);
  const characters = reading.cards.map(({ character }) => character);
  if (characters.length > LIMITS.characters)
    refuse(
      "limit",
      `${source} holds more than ${figure(LIMITS.characters)} characters, the limit for a campaign.`,
    );
  const crowded = characters.find(({ skills }) => Object.keys(skills).length > LIMITS.skills);
  if (crowded)
    refuse(
      "limit",
      `In ${source}, ${crowded.name} has more than ${LIMITS.skills} skills, the limit for a character.`,
    );
  return characters.length > 0 ? reading : refuseAsEmpty(reading, source);
}

function refuseAsEmpty({ remarks }: Reading, source: string): never {
  const causes = remarks.slice(0, 3).map(({ where, message }) => ` At ${where}: ${message}`);
  return refuse(
    "invalid",
    `No character was found in ${source}. Boxcars looks for a UPP such as 787A9C with a name and skills near it, ` +
      `for rows under the headings Name and UPP (or STR to SOC), or for a Foundry actor.${causes.join("")}`,
  );
}

/** Refuses a file that has faults. This is for imports with no preview in which to fix them. */
export function mustNeedNoMending(reading: Reading, source: string): Reading {
  const fault = reading.cards.flatMap(({ flags }) => flags).find(({ isFault }) => isFault);
  if (fault) refuse("invalid", `In ${source}, ${fault.where}: ${fault.message}`);
  return reading.characters.length > 0 ? reading : refuseAsEmpty(reading, source);
}
