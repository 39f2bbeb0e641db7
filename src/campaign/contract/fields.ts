import { z } from "zod";
import { attributeNamed, UPP_PATTERN } from "../basics/attributes.js";
import { DAYS_A_YEAR, readingsOfDate, writeDate } from "../basics/dates.js";
import { LIMITS } from "../basics/limits.js";
import { didYouMean, isVisible, tidy } from "../basics/names.js";
import { CONTROL } from "../basics/plain-text.js";
import { figure, listed } from "../basics/wording.js";

// The kinds of value that commands take. Each error finishes a sentence that starts with the field's name.

/** Makes an object schema that refuses an unknown field, and suggests the nearest known field. */
export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape).filter((key) => key !== "type");
  const hint = (key: string): string =>
    didYouMean(key, known) || ` It takes ${known.length > 0 ? listed(known) : "none"}.`;
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has no field "${issue.keys[0]}".${hint(issue.keys[0] ?? "")}`
        : "must be an object, in braces",
  });
}

export function whole(min: number, max: number): z.ZodInt {
  return z
    .int(`must be a whole number from ${figure(min)} to ${figure(max)}`)
    .min(min)
    .max(max);
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): z.ZodEnum<{ [C in Choice]: C }> {
  const quoted = choices.map((choice) => `"${choice}"`);
  return z.enum(choices, `must be ${listed(quoted, "or")}`);
}

export function listOf<Item extends z.ZodType>(item: Item, most: number): z.ZodArray<Item> {
  return z.array(item, "must be a list, in square brackets").max(most, `must list at most ${figure(most)}`);
}

const PRINTABLE = [
  (text: string): boolean => !CONTROL.test(text),
  "must not hold control characters",
] as const;

function line(longest: number): z.ZodString {
  return z
    .string("must be text, in quotes")
    .overwrite(tidy)
    .min(1, "must not be empty")
    .max(longest, `must be at most ${figure(longest)} characters long`)
    .refine(...PRINTABLE)
    .refine(isVisible, "must not be empty");
}

export const name = line(LIMITS.nameLength);
export const reason = line(1_000);
export const flag = z.boolean("must be true or false");
export const dayOfTheYear = whole(1, DAYS_A_YEAR);
export const span = whole(0, 100 * DAYS_A_YEAR);
export const modifier = whole(-1_000, 1_000);
export const face = whole(1, 6);
export const dice = listOf(face, 10).describe("Faces from real dice. Left out, Boxcars rolls.");

export const notes = z
  .string("must be text, in quotes")
  .max(LIMITS.notesLength, `must be at most ${figure(LIMITS.notesLength)} characters long`)
  .refine(...PRINTABLE);

/** A number of points to give or, if negative, to take away. */
export const change = whole(-1_000_000, 1_000_000).refine((points) => points !== 0, "must not be 0");

export const upp = z
  .string('must be text, in quotes, such as "787A9C"')
  .trim()
  .toUpperCase()
  .regex(UPP_PATTERN, "must be six digits from 0-9 and A-Z without I and O, such as 787A9C");

export const skill = name.refine(
  (written) => !attributeNamed(written),
  "must be a skill, which no attribute is",
);

export const date = z.string('must be a date in quotes, such as "001-1105"').transform((written, context) => {
  const [day, other] = readingsOfDate(written);
  if (day !== undefined && other === undefined) return day;
  context.addIssue(
    day === undefined || other === undefined
      ? "must be a day from 001 to 365 and a year, such as 001-1105"
      : `could be ${writeDate(day)} or ${writeDate(other)}. Write the one that you mean in full.`,
  );
  return z.NEVER;
});

/** A table from names to values, such as skills and their levels. */
export function table<Value extends z.ZodType>(
  key: z.ZodString,
  value: Value,
): z.ZodType<Record<string, z.output<Value>>, Record<string, z.input<Value>>> {
  const names = z.record(key, value, {
    error: (issue) =>
      issue.code === "invalid_key" ? issue.issues[0]?.message : "must be a table of names, in braces",
  });
  return z.preprocess((given: Record<string, z.input<Value>>, context) => {
    // Zod would silently drop this key.
    if (Object.keys(given ?? {}).some((written) => tidy(written) === "__proto__"))
      context.addIssue('cannot hold the name "__proto__".');
    return given;
  }, names);
}

/** A list of commands inside another command. Each is fully checked only when it is performed. */
export function commands(
  most: number,
): z.ZodArray<
  z.ZodType<{ type: string; [field: string]: unknown }, { type: string; [field: string]: unknown }>
> {
  const example = 'must be a command, such as {"type": "aging.waive", "character": "Ayla"}';
  return listOf(z.looseObject({ type: z.string('must name a command, such as "throw"') }, example), most);
}
