import { nameKey } from "../../campaign/basics/names.js";
import { EDGES, type Edge } from "../../dice/throw.js";

// Splits a typed line into tokens. It knows nothing of characters or skills.

/** One piece of a line. `text` is the piece as it was typed, in lower case. */
export type Token = { text: string } & (
  | Word
  | { kind: "dice"; faces: number[] }
  | { kind: "target"; target: number; under: boolean }
  | { kind: "dm"; dm: number }
  | { kind: "edge"; edge: Edge }
  | { kind: "unknown" }
);

/** In "dex-2", the stem is "dex" and the suffix is "-2". Only the character's sheet can tell a level from a DM. */
export interface Word {
  kind: "word";
  text: string;
  stem: string;
  suffix?: string;
}

export const BOXCARS = "boxcars";

/** Faces run together, as in "35", or single faces with a plus or a comma between them. */
const DICE = /^(?:[1-6]+|[1-6](?:[+,][1-6])+),?$/;
const TARGET = /^(\d+)([+-])$/;
const DM = /^(?:dm)?([+-]\d+)$/;
const SUFFIXED_WORD = /^(.*\p{L}\)?)([+-]\d+)$/u;

function parseToken(text: string): Token {
  if (text === BOXCARS) return { kind: "dice", text, faces: [6, 6] };
  const edge = EDGES.find((name) => name === text);
  if (edge) return { kind: "edge", text, edge };
  if (DICE.test(text)) return { kind: "dice", text, faces: [...text.replace(/\D/g, "")].map(Number) };
  const [, target, direction] = TARGET.exec(text) ?? [];
  if (target) return { kind: "target", text, target: Number(target), under: direction === "-" };
  const [, dm] = DM.exec(text) ?? [];
  if (dm) return { kind: "dm", text, dm: Number(dm) };
  const [, stem = text, suffix] = SUFFIXED_WORD.exec(text) ?? [];
  return /\p{L}/u.test(text) ? { kind: "word", text, stem, suffix } : { kind: "unknown", text };
}

/** Spaces separate tokens, except in "dm -1" and "6 + 6". Every kind of dash is a minus sign. */
export function tokenise(line: string): Token[] {
  return nameKey(line)
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/(?<= dm) (?=[+-]\d)/g, "")
    .replace(/(?<=\d) \+ (?=\d)/g, "+")
    .split(" ")
    .map(parseToken);
}
