/** How much a campaign holds. Past a limit, the refusal names it. */
export const LIMITS = {
  characters: 1_000,
  skills: 200,
  skillLevel: 99,
  age: 9_999,
  nameLength: 120,
  notesLength: 10_000,
  entries: 1_000_000,
} as const;
