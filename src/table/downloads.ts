import { characterShown } from "../engine/audience.js";
import { exportAs } from "../formats/exports/export.js";
import { FORMATS, type Format } from "../formats/exports/formats.js";
import type { Seated } from "./commands.js";
import { deny } from "./failures.js";
import { makeReadableStem } from "./file-names.js";
import { getAudience } from "./seats.js";

export interface Download {
  name: string;
  mediaType: string;
  pieces: (string | Uint8Array<ArrayBuffer>)[];
}

const LINES_PER_PIECE = 1_000;

export function prepareDownload({ seat, history }: Seated, format: Format, character?: string): Download {
  const audience = getAudience(seat);
  if (format === "campaign" && audience !== "referee")
    deny("forbidden", "Only the referee can export the whole campaign.");
  const { ending, mediaType } = FORMATS[format];
  const subject =
    character === undefined ? history.state : characterShown(history.state, audience, character);
  const lines = exportAs(format, history, audience, character);
  return {
    name: `${makeReadableStem(subject.name) ?? (character === undefined ? "campaign" : "character")}${ending}`,
    mediaType: `${mediaType}; charset=utf-8`,
    // Lines are grouped, because a stream of single lines is slow and a single string may be too long.
    pieces: Array.from({ length: Math.ceil(lines.length / LINES_PER_PIECE) }, (_, piece) =>
      lines.slice(piece * LINES_PER_PIECE, (piece + 1) * LINES_PER_PIECE).join(""),
    ),
  };
}
