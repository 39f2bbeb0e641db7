/** What a typed line lacks, or what is unclear about it. */
export interface Question {
  kind: "question";
  question: string;
}

const MOST_CHOICES_SHOWN = 5;

export const ask = (question: string): Question => ({ kind: "question", question });

export function askWhich(names: readonly string[]): Question {
  const shown = names.slice(0, MOST_CHOICES_SHOWN);
  return ask(`Which one: ${shown.join(", ")}${names.length > shown.length ? "…" : "?"}`);
}
