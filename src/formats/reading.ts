import { z } from "zod";
import { COLOURS } from "../campaign/basics/colours.js";
import { countSchema } from "../campaign/contract/tallies.js";
import { STATUSES } from "../campaign/state/state.js";
import { POOL } from "../rules.js";

const text = z.string();

const foundSchema = z.object({
  name: text,
  upp: text,
  further: z.record(text, z.int()).optional(),
  age: z.int().optional(),
  birthday: z.int().optional(),
  status: z.enum(STATUSES),
  skills: z.record(text, z.int()),
  npc: z.boolean().optional(),
  guest: z.boolean().optional(),
  succeeds: text.optional(),
  player: text.optional(),
  notes: text.optional(),
  description: text.optional(),
  colour: z.enum(COLOURS).optional(),
});

/** A character as a file gives it, before it joins a campaign. */
export type FoundCharacter = z.infer<typeof foundSchema>;

const remarkSchema = z.object({
  where: text.describe('Where in the file, such as "line 12".'),
  message: text,
});

/** Something that a reader skipped or guessed. */
export type Remark = z.infer<typeof remarkSchema>;

const mendSchema = foundSchema
  .pick({ name: true, upp: true, status: true })
  .partial()
  .extend({
    label: text,
    age: z.int().nullish(),
    further: z.record(text, z.int().nullable()).optional().describe("Null takes a score away."),
    skills: z.record(text, z.int().nullable()).optional().describe("Null takes a skill away."),
  });

/** A suggested correction to an imported character, which the user can accept with one tap. */
export type Mend = z.infer<typeof mendSchema>;

const pieceSchema = z.object({
  text,
  role: z
    .enum(["name", "upp", "age", "skill", "other", "unused"])
    .optional()
    .describe("None for mere layout."),
});
export type Piece = z.infer<typeof pieceSchema>;
export type Role = NonNullable<Piece["role"]>;

const cardSchema = z.object({
  character: foundSchema.describe("Its `upp` is empty if none could be read."),
  counts: z.array(countSchema).describe("The points and locks that come with it."),
  addedNotes: z
    .array(text)
    .optional()
    .describe("The lines of its notes that hold what the campaign has no other place for."),
  source: z.array(pieceSchema).describe("Its part of the file, and what was made of each piece."),
  flags: z.array(
    remarkSchema.extend({
      mend: mendSchema.optional(),
      isFault: z
        .boolean()
        .optional()
        .describe("A cell that cannot be read, which stops an import without a preview."),
    }),
  ),
});

/** One character in the import preview: what was read, the text that it came from, and any problems. */
export type Card = z.infer<typeof cardSchema>;
export type Flag = Card["flags"][number];

export const readingSchema = z.object({
  characters: z
    .array(foundSchema.extend(POOL ? { [POOL.system]: z.int().optional() } : {}))
    .describe("Those with a UPP."),
  remarks: z.array(remarkSchema).describe("The cards' flags, and what concerns no card."),
  cards: z.array(cardSchema),
});

export interface Reading {
  characters: FoundCharacter[];
  remarks: Remark[];
  cards: Card[];
}
