import { z } from "zod";
import { refuse } from "../../campaign/basics/refusal.js";

export const questionSchema = z.object({
  topic: z.string().describe("The skill or attribute that it is about, under which it is answered."),
  text: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string() })),
  answer: z.string().describe("The value with which the actor was patched."),
});

/** Something that neither the campaign nor the actor's file says, and that decides how a throw comes out. */
export type Question = z.infer<typeof questionSchema>;

/** The chosen value for each topic. A question without one gets the likeliest answer. */
export type Answers = Readonly<Record<string, string>>;

/** Reads answers that are written as "Rifle=Gun Combat (slug)". */
export function readAnswers(lines: readonly string[]): Answers {
  return Object.fromEntries(
    lines.map((line) => {
      const [, topic, value] =
        /^(.+)=(.+)$/.exec(line) ??
        refuse("invalid", `"${line}" is no answer. Write one as in "Rifle=Gun Combat (slug)".`);
      return [topic, value];
    }),
  );
}
