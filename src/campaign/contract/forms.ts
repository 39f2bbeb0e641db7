import { z } from "zod";
import type { Path } from "../basics/refusal.js";
import type { Character, State } from "../state/state.js";
import { labelled } from "./labels.js";

// A field that has a label is asked for in its command's form. What its schema says is not said again.

const [text, number, flag] = [z.string(), z.number(), z.boolean()];

const lookSchema = z.object({
  label: text,
  kind: z.enum(["number", "die", "text", "notes", "player", "flag", "choice", "trait", "skill", "levels"]),
  hint: text.optional(),
  placeholder: text.optional(),
  suggestions: z.array(text).optional().describe("For a choice, all that there are."),
  required: flag.optional(),
  nullable: flag.optional().describe("Left empty, it is sent as null and not left out."),
  rare: flag.optional().describe("Seldom needed."),
  min: number.optional(),
  max: number.optional(),
  stepsFrom: number.optional().describe("Where one more and one less count from while it is empty."),
  when: z.record(text, number).optional().describe("It is asked only while other fields have these values."),
  replaces: text.optional().describe("A field that cannot be given with it."),
});

const values = z.record(text, z.unknown());
export const formSchema = z.object({
  fields: z.array(lookSchema.extend({ path: z.array(z.union([text, z.int()])) })),
  initial: values.describe("What the fields start with."),
  current: values.describe(
    "Likewise, but these are sent only if they change, so that others' changes stand.",
  ),
});
export type FormView = z.infer<typeof formSchema>;
export type FormField = FormView["fields"][number];

export type Look = Pick<FormField, "label"> & Partial<z.infer<typeof lookSchema>>;

/** What a form is about. The state holds only the characters whom the asker may see. */
export interface FormSubject {
  state: State;
  character: Character | undefined;
  /** The command as far as it is known. It has not been checked. */
  given: Record<string, unknown>;
}

/** Gives nothing for a field that is not asked just now, and for a list one look for each item. */
type Looks = (subject: FormSubject) => Look | Look[] | false | undefined;

const LOOKS = new WeakMap<z.core.$ZodType, Looks>();

export function asked<Schema extends z.ZodType>(schema: Schema, look: string | Look | Looks): Schema {
  const looks = typeof look === "string" ? { label: look } : look;
  const copy = typeof looks === "function" ? schema.clone() : labelled(schema, looks.label);
  LOOKS.set(copy, typeof looks === "function" ? looks : () => looks);
  return copy;
}

function lookOfSchema(schema: z.core.$ZodType): Omit<FormField, "label" | "path"> {
  if (schema instanceof z.ZodOptional) return { ...lookOfSchema(schema.unwrap()), required: false };
  if (schema instanceof z.ZodNullable)
    return { ...lookOfSchema(schema.unwrap()), required: false, nullable: true };
  if (schema instanceof z.ZodDefault) {
    const usual = schema.def.defaultValue;
    const start = typeof usual === "number" && { stepsFrom: usual, placeholder: `${usual}` };
    return { ...lookOfSchema(schema.unwrap()), required: false, ...start };
  }
  if (schema instanceof z.ZodPipe) return lookOfSchema(schema.out);
  if (schema instanceof z.ZodBoolean) return { kind: "flag" };
  if (schema instanceof z.ZodEnum)
    return { kind: "choice", required: true, suggestions: schema.options.map(String) };
  if (schema instanceof z.ZodNumber)
    return {
      kind: "number",
      required: true,
      min: schema.minValue ?? undefined,
      max: schema.maxValue ?? undefined,
    };
  return { kind: "text", required: true };
}

export function fieldsAsked(shape: z.core.$ZodShape, subject: FormSubject, within: Path = []): FormField[] {
  return Object.entries(shape).flatMap(([name, schema]): FormField[] => {
    const path = [...within, name];
    const group = schema instanceof z.ZodOptional && schema.unwrap();
    if (group instanceof z.ZodObject)
      return fieldsAsked(group.shape, subject, path).map((inner) => ({ ...inner, required: false }));
    const look = LOOKS.get(schema)?.(subject);
    if (Array.isArray(look))
      return look.map((item, place) => ({ kind: "text", ...item, path: [...path, place] }));
    return look ? [{ ...lookOfSchema(schema), ...look, path }] : [];
  });
}
