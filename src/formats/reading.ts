/** A character as a file gives it, before it joins a campaign. */
export interface FoundCharacter {
  name: string;
  upp: string;
  age?: number;
  birthday?: number;
  status: "active" | "retired" | "dead";
  skills: Record<string, number>;
  npc?: boolean;
  player?: string;
}

/** Something that a reader skipped or guessed. */
export interface Remark {
  /** Where in the file, such as "line 12". */
  where: string;
  message: string;
}

export interface Reading {
  characters: FoundCharacter[];
  remarks: Remark[];
}
