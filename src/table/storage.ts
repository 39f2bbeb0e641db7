import type { Entry } from "../engine/entry.js";
import type { History } from "../engine/history.js";
import type { BackupOccasion } from "./backups.js";
import type { Ballot } from "./ballot.js";
import type { FormerWeek } from "./former-week.js";
import type { LateCommands } from "./late-commands.js";
import type { Switches } from "./switches.js";
import type { BackupView } from "./views.js";

// What the table asks of wherever campaigns are kept. A store that fails throws a `CampaignFileError`.

/** What outlives a restart, but does not travel with a campaign. It belongs to the campaign, not to its id. */
export interface TableRecord {
  switches: Partial<Switches>;
  ballot?: Ballot;
  /** Only until the campaign is first opened by a release that keeps these choices in the campaign. */
  week?: FormerWeek;
  /** The players' links, oldest first. A link's key is never kept. */
  links: { hash: string; player: string }[];
  /** The id of the request that made the campaign. */
  madeBy?: string;
  /** The commands that were reported as not played, oldest first. */
  lateCommands?: LateCommands;
}

export type Work<Result> = (history: History, record: TableRecord) => Result;

export interface CampaignStore {
  /** `work` sees all that is saved, by whomever, and nothing that is not. */
  read<Result>(work: Work<Result>): Promise<Result>;
  /** Saves the entries that `work` adds to the history, all of them or, if anything fails, none. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** The record can be read and changed even while the entries cannot. */
  record(): Promise<TableRecord>;
  /** Nobody else changes the record meanwhile. If `change` throws, it stays as it was. */
  changeRecord<Result>(change: (record: TableRecord) => Result): Promise<Result>;
  /** Keeps nobody waiting, and drops the older backups that the new one makes needless. */
  backUp(entries: readonly Entry[], occasion: BackupOccasion): Promise<void>;
  /** Calls back whenever someone else may have changed the campaign, until the function that it gives is called. */
  watch(onChange: () => void): () => void;
  /** Looks for damage that a read may miss, and rescues what it can. */
  inspect(): Promise<void>;
}

/** Campaigns as files to carry about. */
export interface Copies {
  /** Checks every entry. The bytes are a campaign file's or an export's. */
  readCopy(bytes: Uint8Array, source: string): Promise<History>;
  /** Gives a campaign file's bytes. */
  writeCopy(entries: readonly Entry[]): Promise<Uint8Array<ArrayBuffer>>;
}

export interface Storage extends Copies {
  /** Includes those that cannot be read, and those that are lost but have backups. */
  ids(): Promise<string[]>;
  /** `warn` hears what the referee should know although play goes on. */
  open(id: string, warn: (message: string) => void): CampaignStore;
  /** Saves a new campaign under a free id like `name`, and gives the id. */
  create(name: string, entries: readonly Entry[]): Promise<string>;
  /** Keeps a last backup, and erases the record. */
  remove(id: string): Promise<void>;
  /** Each campaign's newest first. */
  backups(): Promise<BackupView[]>;
  readBackup(backup: BackupView): Promise<History>;
}
