import { distance } from "fastest-levenshtein";
import { withoutStrayMarks } from "./plain-text.js";

/** Normalises a name for storing: it composes accents, collapses spaces and drops direction marks. */
export function tidy(name: string): string {
  return withoutStrayMarks(name).normalize("NFC").trim().replace(/\s+/g, " ");
}

/** Two names are the same name when their keys are equal. */
export function nameKey(name: string): string {
  return tidy(name).toLowerCase();
}

/** Returns the candidate that a mistyped name most likely meant, or undefined if none is close. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(typed);
  let best: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(key.length / 3)) + 1;
  for (const candidate of candidates) {
    const whole = nameKey(candidate);
    // A single word counts too, so that "Moreau" finds "Captain Adam Moreau".
    const wordEdits = whole.split(/[ .]/).map((word) => distance(key, word) + 1);
    const edits = whole.includes(key) && key.length > 2 ? 1 : Math.min(distance(key, whole), ...wordEdits);
    if (edits < fewestEdits && edits < key.length) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** Returns a question to add to a refusal, or an empty string if no candidate is close. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const match = nearest(typed, candidates);
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}

/** Whether a name has at least one visible character. */
export function isVisible(name: string): boolean {
  return /[^\s\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(name);
}
