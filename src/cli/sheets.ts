// Formats parts of a character sheet for the terminal.

export function writeSkills(skills: Record<string, number>): string {
  return Object.entries(skills)
    .map(([skill, level]) => `${skill}-${level}`)
    .join(", ");
}

export function writeNameAndStatus({
  name,
  npc,
  guest,
  status,
}: {
  name: string;
  npc?: boolean;
  guest?: boolean;
  status: string;
}): string {
  const notes = [npc && "NPC", guest && "guest", status !== "active" && status].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}
