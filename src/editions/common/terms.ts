// Every edition throws for aging on the same birthdays.

const CAREER_BEGINS = 18;
export const YEARS_A_TERM = 4;
export const FIRST_AGE = 34;

export function isDueAt(age: number): boolean {
  return age >= FIRST_AGE && (age - FIRST_AGE) % YEARS_A_TERM === 0;
}

export function countTerms(age: number): number {
  return Math.floor((age - CAREER_BEGINS) / YEARS_A_TERM);
}
