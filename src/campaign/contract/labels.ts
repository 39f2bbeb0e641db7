import { z } from "zod";
import { LIMITS } from "../basics/limits.js";
import type { Path } from "../basics/refusal.js";

// This file names fields in refusals. People read the label, and scripts find the field by the refusal's path.

const LABELS = z.registry<{ label: string }>();

/** Returns a copy of the schema that refusals call by this label. */
export function labelled<Schema extends z.ZodType>(schema: Schema, label: string): Schema {
  const copy = schema.clone();
  LABELS.add<z.ZodType>(copy, { label });
  return copy;
}

function findLabel(schema: z.core.$ZodType | undefined, path: Path): string | undefined {
  const [step, ...rest] = path;
  const label = schema && step === undefined ? LABELS.get(schema)?.label : undefined;
  if (label !== undefined) return label;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return findLabel(schema.unwrap(), path);
  return schema instanceof z.ZodObject && step !== undefined && Object.hasOwn(schema.shape, step)
    ? findLabel(schema.shape[step], rest)
    : undefined;
}

const ABBREVIATIONS = new Set(["upp", "dm", "mvp", "npc"]);

/** Turns a key such as `lockDays` into "lock days". A setting's key also loses its system's prefix. */
function keyInWords(key: string): string {
  if (ABBREVIATIONS.has(key)) return key.toUpperCase();
  return key.replace(/^[a-z\d]+\./, "").replace(/(?<=^[a-z]\w*)[A-Z]/g, (first) => ` ${first.toLowerCase()}`);
}

/** A list's index and a character's id mean nothing to a reader. */
const isUnnamed = (step: Path[number] | undefined): boolean =>
  typeof step === "number" || /^chr-\d/.test(step ?? "");

/** Names a field that has no label, using its key. */
export function writeFieldName(path: Path): string {
  const words = keyInWords(`${path.findLast((step) => !isUnnamed(step)) ?? ""}`);
  if (words.trim() === "") return "What was entered";
  const name = `“${words.charAt(0).toUpperCase()}${words.slice(1)}”`;
  return isUnnamed(path.at(-1)) ? `One of the entries in ${name}` : name;
}

/** Names the field at a path in a value. A field of a named list item reads as "The UPP of Ayla". */
export function nameFieldIn(schema: z.ZodType, value: unknown, path: Path): string {
  const [index, key] = path.slice(-2);
  if (typeof index === "number" && typeof key === "string" && key !== "name") {
    const name = [...path.slice(0, -1), "name"].reduce((inner: unknown, step) => Object(inner)[step], value);
    if (typeof name === "string" && name.trim() !== "" && name.length <= LIMITS.nameLength)
      return `The ${keyInWords(key)} of ${name}`;
  }
  return findLabel(schema, path) ?? writeFieldName(path);
}
