import type { Attribute } from "../../campaign/basics/attributes.js";
import type { Node } from "./json.js";

/** Skills by their key. */
export type Skills = ReadonlyMap<string, { name: string; level: number }>;

/** How one Foundry system keeps a character. */
export interface Layout {
  readonly id: string;
  readonly actorTypes: readonly string[];
  readonly attributeKeys: Record<Attribute, string>;
  /** The path to the age inside `system`. */
  readonly age: [string, string];
  /** The key of the experience pool inside `system`, if the Foundry system has one. */
  readonly experience?: string;
  skillsOf(actor: Node, flag: (where: string, message: string) => void): [name: string, level: number][];
  /** Replaces the actor's skills. `keyOf` converts one of the actor's skill names to a key of `skills`. */
  setSkills(actor: Node, skills: Skills, keyOf: (name: string) => string): void;
  /** Stops the Foundry system from recalculating the age. */
  keepAge?(actor: Node): void;
}
