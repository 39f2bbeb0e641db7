import { z } from "zod";

const text = z.string();

/** A tally is something that a referee would track in pencil, such as points. A character's marks hold its values. */
export const tallySchema = z.object({
  label: text.describe("The label of the marks that hold the tally's values."),
  heading: text,
  byTrait: z.boolean(),
  isDate: z.boolean().describe("Whether the tally holds dates instead of points."),
  outOf: z
    .int()
    .optional()
    .describe("For a count, such as weeks of study: the value at which it starts again."),
  correction: text.describe("The type of the command that changes the tally."),
  field: text.describe("That command's field for the points given or taken, or for the new date."),
  fixed: z.record(text, text).optional().describe("Further fields that the command needs."),
});
export type TallyView = z.infer<typeof tallySchema>;

export interface Tally extends TallyView {
  /** Matches the tally's column heading in an imported file, once the heading is in lower case without punctuation. */
  readonly headings: RegExp;
  /** The tally is the character's general pool of experience, like the one on a Foundry actor. */
  readonly isPool?: boolean;
}

/** Points that an event gives to its character or, if negative, takes away. */
export interface Amount {
  /** The label of the tally that the points belong to. */
  label: string;
  trait?: string;
  by: number;
}

export const countSchema = z.object({
  label: text.describe("The label of the tally."),
  trait: text.optional(),
  value: z.union([z.int(), text]),
});

/** The value of one tally, for a character or for one of their traits. */
export type Count = z.infer<typeof countSchema>;

/** Finds the value of a tally among a character's marks. */
export function countIn(
  marks: readonly Count[],
  { label }: Pick<TallyView, "label">,
  trait: string | undefined,
): Count["value"] | undefined {
  return marks.find((mark) => mark.label === label && mark.trait === trait)?.value;
}

/**
 * Builds the command that changes a tally from one value to another, without its `character` field. Returns undefined
 * if the values are equal.
 */
export function correctionOf(
  { correction, field, isDate, fixed }: TallyView,
  trait: string | undefined,
  from: Count["value"] | undefined,
  to: Count["value"] | undefined,
): { type: string; [field: string]: unknown } | undefined {
  if ((from || 0) === (to || 0)) return undefined;
  const change = isDate ? to || null : Number(to ?? 0) - Number(from ?? 0);
  return { ...fixed, type: correction, ...(trait !== undefined && { trait }), [field]: change };
}
