import { writeUpp } from "../campaign/attributes.js";
import { everyone, findCharacter } from "../campaign/party.js";
import { refuse } from "../campaign/refusal.js";
import type { State } from "../campaign/state.js";
import type { Reading } from "./reading.js";
import { Remarks } from "./remarks.js";
import { RollCall } from "./roll-call.js";
import { readStatLines } from "./stat-lines/read.js";
import { decodeText } from "./text.js";

export const LARGEST_FILE = 5 * 1024 * 1024;

function mustBeSmallEnough(bytes: number, source: string): void {
  if (bytes > LARGEST_FILE) refuse("limit", `${source} is larger than 5 MB, the limit for a character file.`);
}

/** Refuses a file that holds no character. */
export function readCharacterFile(bytes: Uint8Array, source: string): Reading {
  mustBeSmallEnough(bytes.length, source);
  const reading = readStatLines(decodeText(bytes, source));
  if (reading.characters.length > 0) return reading;
  const remarks = reading.remarks.slice(0, 3).map(({ where, message }) => ` At ${where}: ${message}`);
  return refuse(
    "invalid",
    `No character was found in ${source}. Boxcars looks for a UPP such as 787A9C, ` +
      `with a name beside or above it and skills such as Pilot-2 near it.${remarks.join("")}`,
  );
}

/** Nobody is overwritten: a namesake with the same UPP is left out, and any other is numbered. */
export function fitIntoCampaign(state: State, reading: Reading): Reading {
  const remarks = new Remarks();
  const rollCall = new RollCall(
    remarks,
    everyone(state).map(({ name }) => name),
  );
  const characters = reading.characters.flatMap((found) => {
    const namesake = findCharacter(state, found.name);
    if (!namesake || writeUpp(namesake.attributes) !== found.upp)
      return [{ ...found, name: rollCall.claim(found.name, found.name) }];
    remarks.add(found.name, "Already in the campaign, so left as they are there.");
    return [];
  });
  return { characters, remarks: [...reading.remarks, ...remarks.list()] };
}
