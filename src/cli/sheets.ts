import type { CharacterSnapshot } from "../engine/views.js";

// How the parts of a character read in a terminal.

export function writeSkills(skills: Record<string, number>): string {
  return Object.entries(skills)
    .map(([skill, level]) => `${skill}-${level}`)
    .join(", ");
}

export function writeStanding({
  name,
  npc,
  status,
}: {
  name: string;
  npc?: boolean;
  status: string;
}): string {
  const notes = [...(npc ? ["NPC"] : []), ...(status === "active" ? [] : [status])];
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}

/** The marks on one trait or, without one, on the character. */
export function writeMarks({ marks }: CharacterSnapshot, trait?: string): string {
  return marks
    .filter((mark) => mark.trait === trait)
    .map(({ label, value }) => (typeof value === "number" ? `${value} ${label}` : `${label} ${value}`))
    .join(", ");
}
