import type { Dm } from "../../dice/throw.js";
import type { Attribute, Attributes } from "../basics/attributes.js";
import type { Day } from "../basics/dates.js";
import type { SkillList } from "../basics/skills.js";
import type {
  CampaignRecords,
  CharacterRecords,
  CoursePromises,
  Settings,
  ThrowNotes,
} from "./extensions.js";

export const STATUSES = ["active", "retired", "dead"] as const;
export type Status = (typeof STATUSES)[number];

/** A skill or an attribute, in the one spelling that the campaign uses for it. */
export type Trait = string;

export interface Course {
  title?: string;
  ends: Day;
  promises: Partial<CoursePromises>;
}

export interface LastThrow {
  /** "task" for a task throw; systems have kinds of their own. */
  kind: string;
  /** What it was for, to finish "the throw for ...". */
  purpose: string;
  attribute?: Attribute;
  total: number;
  target?: number;
  under: boolean;
  success?: boolean;
  notes: Partial<ThrowNotes>;
}

export interface TaskTerms {
  target?: number;
  dm?: number;
  attribute?: Attribute;
  perLevel?: number;
  count?: number;
  under?: boolean;
}

/** A character's time in the campaign. */
export interface Life {
  arrived: Day;
  /** The day of their death or retirement. */
  left: Day | null;
  /** The sheet with which they arrived. */
  first: Pick<Character, "age" | "attributes" | "skills">;
  /** How many game sessions they have attended. */
  sessions: number;
  /** Until they have, they can be removed. */
  hasPlayed: boolean;
  /** The id of the PC whose place they took. */
  succeeds: string | null;
}

/** What a PC does with each week in jump. The mentor is either a character of the campaign or a stranger's name. */
export interface WeekChoice {
  activity: string;
  trait?: Trait;
  mentorId?: string;
  stranger?: string;
}

/** Some weeks in jump that were asked for together, and the day on which the latest to be played ends. */
export interface Jump {
  from: Day;
  until: Day;
  weekEnds: Day;
}

export interface Character {
  readonly id: string;
  name: string;
  status: Status;
  npc: boolean;
  /** After one game session, a guest is absent unless named. */
  guest: boolean;
  life: Life;
  player: string | null;
  notes: string | null;
  attributes: Attributes;
  skills: Map<Trait, number>;
  age: number | null;
  birthday: number;
  /** The age whose aging throw is still to be made. */
  agingDue: number | null;
  /** Further ages to throw for, one after another, after years away. */
  agingOwed: number[];
  /** The attributes that aging left at 0, while their crisis is due. */
  failing: Attribute[];
  /** The day on which each trait in training rises. */
  training: Map<Trait, Day>;
  courses: Map<Trait, Course>;
  /** The number of the latest game session attended, or 0. */
  attended: number;
  lastThrow: LastThrow | null;
  /** How each trait was last thrown, for a page to offer again. */
  lastTasks: Map<Trait, TaskTerms>;
  /** The traits of task throws, the latest first. */
  recent: readonly Trait[];
  week?: WeekChoice;
  records: Partial<CharacterRecords>;
}

/** The part of an edition that rules and forecasts call on. `Edition` adds what only the engine needs. */
export interface EditionRules {
  readonly id: string;
  readonly name: string;
  readonly skills: SkillList;
  /** What a skill adds to a task throw that rolls high, or what the lack of the skill takes away. */
  skillDm(settings: Settings, character: Pick<Character, "skills">, skill: Trait, perLevel?: number): Dm;
  /** What a task throw must reach when it names an attribute with this score, and no skill or target. */
  aimForScore(score: number): { target: number; under: boolean };
  readonly aging: {
    /** Whether an aging throw falls due on the birthday of this age. */
    isDueAt(age: number): boolean;
    /** For forecasts: makes the aging throw, and returns the attributes that fall and by how much. */
    simulateThrow(
      age: number,
      attributes: Attributes,
      twoDice: () => number,
    ): { attribute: Attribute; loss: number }[];
    /** For forecasts: whether the character survives an aging crisis. */
    simulateCrisis(twoDice: () => number): boolean;
  };
}

/** Everything that the entries in force add up to. Only events change it. */
export interface State {
  /** Set by the campaign's first event, and never changed. */
  edition: EditionRules;
  name: string;
  today: Day;
  /** The day asked for, if the latest advance stopped short of it. */
  boundFor: Day | null;
  /** Whether anything but characters and settings has been entered. */
  underWay: boolean;
  systems: string[];
  settings: Settings;
  /** How many game sessions have started in Boxcars. The rules count by this. */
  sessions: number;
  /** What to add to that for the number by which the table knows a session. */
  sessionsBefore: number;
  sessionOpen: boolean;
  episodes: {
    /** How many have ended in Boxcars. */
    ended: number;
    /** What to add to that for the number by which the table knows an episode. */
    before: number;
    /** The value of `sessions` when the latest one ended. */
    sessionsAtLast: number | null;
  };
  jump: Jump | null;
  characters: Map<string, Character>;
  /** False when nobody has a last throw, which spares each stop of an advance a visit to everyone. */
  anyThrown: boolean;
  /** Skills outside the list, from their keys to the spelling first used. */
  spellings: Map<string, string>;
  records: Partial<CampaignRecords>;
}

export function blankState({ edition, settings }: Pick<State, "edition" | "settings">): State {
  return {
    edition,
    name: "",
    today: 0,
    boundFor: null,
    underWay: false,
    systems: [],
    settings,
    sessions: 0,
    sessionsBefore: 0,
    sessionOpen: false,
    episodes: { ended: 0, before: 0, sessionsAtLast: null },
    jump: null,
    characters: new Map(),
    anyThrown: false,
    spellings: new Map(),
    records: {},
  };
}
