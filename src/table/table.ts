import { refuse } from "../campaign/basics/refusal.js";
import type { State } from "../campaign/state/state.js";
import type { Entry } from "../engine/entry.js";
import type { Offer } from "../engine/views.js";
import { exportToActor } from "../formats/exports/export.js";
import type { Format } from "../formats/exports/formats.js";
import { fileRulesOf } from "../formats/file-rules.js";
import { fitIntoCampaign } from "../formats/fitting.js";
import type { Answers } from "../formats/foundry/questions.js";
import { readCharacterFile } from "../formats/importing.js";
import type { Reading } from "../formats/reading.js";
import { BackupSchedule } from "./backup-schedule.js";
import { type DueBackup, findDueBackups } from "./backups.js";
import { hasLapsed } from "./ballot.js";
import * as ballotBox from "./ballot-box.js";
import { type Conditions, findPlayed, playIf, type Seated } from "./commands.js";
import { compare, getBegun } from "./copies.js";
import { type Download, prepareDownload } from "./downloads.js";
import { deny } from "./failures.js";
import { CampaignFileError } from "./file-error.js";
import { carryOverWeek } from "./former-week.js";
import type { Host } from "./host.js";
import { markAsLate, mustNotBeLate } from "./late-commands.js";
import { addLink, isSeated, revokeLinks } from "./links.js";
import { LiveFeed } from "./live-feed.js";
import { REFEREE_SEAT, type Seat } from "./seats.js";
import type { Storage, TableRecord } from "./storage.js";
import { StoredCampaign } from "./stored-campaign.js";
import { getSwitches, type Switches } from "./switches.js";
import { prepareViews } from "./table-view.js";
import type { PatchedActor, Played, TableView } from "./views.js";

/** A request may arrive late, after another campaign has taken the id of the one that it was meant for. */
export function mustHaveBegun(entries: readonly Entry[], begun: string | undefined): void {
  if (begun !== undefined && begun !== getBegun(entries))
    deny("not-found", "That campaign is no longer here. Another has taken its name, and was left alone.");
}

/** One campaign in play. A method that takes no seat is for the referee, which its route must check. */
export class Table {
  readonly store: StoredCampaign;
  readonly feed: LiveFeed;
  readonly backups: BackupSchedule;
  /** Trouble with the campaign's file that the referee has not yet dismissed. */
  warning: string | null = null;
  #carriedOver: Promise<void> | undefined;

  constructor(
    readonly id: string,
    storage: Storage,
    private readonly host: Host,
  ) {
    const warn = (message: string): void => {
      this.warning = message;
    };
    this.store = new StoredCampaign(storage.open(id, warn), host);
    this.feed = new LiveFeed(this, this.store);
    this.backups = new BackupSchedule(this.store, host, warn);
  }

  /** Rescues anything that the store has lost while nobody looked, and waits for the backups in progress. */
  async settle(): Promise<void> {
    await this.store.inspect();
    await this.backups.done();
  }

  view(seat: Seat): Promise<TableView> {
    return this.#as(seat, ({ history }, record) => prepareViews(this, history, record)(seat));
  }

  /** Saves the entry, and only then tells the watchers. A command that is sent twice gets its first answer again. */
  async play(
    seat: Seat,
    command: Offer["command"],
    commandId?: string,
    conditions: Conditions & { begun?: string } = {},
  ): Promise<Played> {
    const work = (seated: Seated, record: TableRecord): { played: Played; due: DueBackup[] } => {
      const { entries } = seated.history;
      mustHaveBegun(entries, conditions.begun);
      const before = entries.length;
      const earlier = commandId === undefined ? undefined : findPlayed(seated, commandId);
      if (!earlier) mustNotBeLate(record, seat, commandId);
      const played = earlier ?? playIf(seated, command, conditions, this.host, commandId);
      return { played, due: findDueBackups(entries, before) };
    };
    const { played, due } = await this.#as(seat, work, "write");
    await this.feed.update();
    this.backups.saved(due);
    return played;
  }

  /** Adds the entries that were played in a copy of this campaign. */
  async catchUp(copy: readonly Entry[]): Promise<void> {
    await this.store.write((history) => {
      if (compare(history.entries, copy).standing === "parted")
        refuse(
          "not-now",
          "This campaign and that file have been played apart, so it cannot catch up. Open the file as a campaign of its own.",
        );
      for (const entry of copy.slice(history.entries.length)) history.append(entry);
    });
    await this.feed.update();
    this.backups.saved([]);
  }

  /** Reports what became of a command, without playing it. If it has made no entry, it is barred from making one. */
  async played(seat: Seat, commandId: string): Promise<Played> {
    const find = (seated: Seated): Played | undefined => findPlayed(seated, commandId);
    const played = await this.#as(seat, find);
    if (played) return played;
    await this.store.changeRecord((record) => markAsLate(record, seat, commandId));
    // The command may have arrived before its id was marked. A write waits its turn behind that command.
    return (
      (await this.#as(seat, find, "write")) ??
      deny("not-found", "No command with that id has made an entry, and none will.")
    );
  }

  /** `work` must return only what the seat may see. */
  read<Result>(seat: Seat, work: (seated: Seated) => Result): Promise<Result> {
    return this.#as(seat, work);
  }

  download(seat: Seat, format: Format, character?: string): Promise<Download> {
    return this.#as(seat, (seated) => prepareDownload(seated, format, character));
  }

  vote(seat: Seat, vote: ballotBox.Vote): Promise<void> {
    return this.#changeBallot((state, record) => ballotBox.vote(state, record, seat, vote), seat);
  }

  openBallot(characters: readonly string[]): Promise<void> {
    return this.#changeBallot((state, record) => ballotBox.open(state, record, characters, this.host.now()));
  }

  ruleOnVote(voter: string, accepted: boolean): Promise<void> {
    return this.#changeBallot((state, record) => ballotBox.rule(state, record, voter, accepted));
  }

  closeBallot(slips: Record<string, number> = {}): Promise<void> {
    return this.#changeBallot((state, record) => ballotBox.close(state, record, slips));
  }

  discardBallot(): Promise<void> {
    return this.#change(ballotBox.discard);
  }

  /** Finds the characters in a file, and saves nothing. */
  async readCharacters(
    bytes: Uint8Array,
    source: string,
    { encoding, update }: { encoding?: string; update?: boolean } = {},
  ): Promise<Reading> {
    const rules = await this.store.read(({ state }) => fileRulesOf(state));
    const reading = await readCharacterFile(bytes, source, { rules, encoding });
    return this.store.read(({ state }) => fitIntoCampaign(state, reading, update));
  }

  patchActor(
    actor: Uint8Array,
    source: string,
    choices: { character?: string; answers?: Answers },
  ): Promise<PatchedActor> {
    return this.store.read((history) => exportToActor(history, actor, source, choices));
  }

  /** Returns the player's name as the table knows it. */
  invite(player: string, hash: string): Promise<string> {
    return this.#change((record) => addLink(record, player, hash));
  }

  revoke(player: string): Promise<void> {
    return this.#change((record) => revokeLinks(record, player));
  }

  setSwitches(changes: Partial<Switches>): Promise<Switches> {
    return this.#change((record) => {
      record.switches = { ...record.switches, ...changes };
      return getSwitches(record);
    });
  }

  dismissWarning(): Promise<void> {
    this.warning = null;
    return this.feed.update();
  }

  /** Every read or write on behalf of a seat passes through here, where the seat is checked. */
  async #as<Result>(
    seat: Seat,
    work: (seated: Seated, record: TableRecord) => Result,
    mode: "read" | "write" = "read",
  ): Promise<Result> {
    this.#carriedOver ??= this.#carryOverWeek();
    await this.#carriedOver;
    const { result, isLapsed } = await this.store[mode]((history, record) => {
      if (!isSeated(record, seat))
        deny(
          "unauthorised",
          "This link was for a campaign that is no longer here. Ask the referee for a new one.",
        );
      const result = work({ seat, history, switches: getSwitches(record) }, record);
      return { result, isLapsed: hasLapsed(history.state, record.ballot) };
    });
    if (isLapsed) await this.store.changeRecord(ballotBox.discard);
    return result;
  }

  async #carryOverWeek(): Promise<void> {
    try {
      const { week } = await this.store.readRecord();
      if (!week) return;
      await this.store.write((history) => carryOverWeek(history, week, this.host.now()));
      await this.store.changeRecord((record) => delete record.week);
    } catch (error) {
      // A campaign that cannot be written to must still open. The next request tries again.
      this.#carriedOver = undefined;
      if (!(error instanceof CampaignFileError)) throw error;
    }
  }

  async #change<Result>(change: (record: TableRecord) => Result): Promise<Result> {
    const result = await this.store.changeRecord(change);
    await this.feed.update();
    return result;
  }

  async #changeBallot(
    change: (state: State, record: TableRecord) => void,
    seat = REFEREE_SEAT,
  ): Promise<void> {
    const state = await this.#as(seat, ({ history }) => history.state);
    await this.#change((record) => change(state, record));
  }
}
