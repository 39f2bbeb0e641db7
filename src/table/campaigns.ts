import { writeDate } from "../campaign/basics/dates.js";
import { activePcs } from "../campaign/state/party.js";
import type { History } from "../engine/history.js";
import { historyOf } from "../engine/play.js";
import { RULEBOOK } from "../rules.js";
import { BackupTitles } from "./backup-titles.js";
import { closest, compare } from "./copies.js";
import type { Download } from "./downloads.js";
import { stemOf } from "./file-names.js";
import type { Host } from "./host.js";
import { begunOf } from "./identity.js";
import { isSeated } from "./links.js";
import { deny, problemOf } from "./problems.js";
import { Queue } from "./queue.js";
import type { Seat } from "./seats.js";
import type { Storage } from "./storage.js";
import { switchesOf } from "./switches.js";
import { Table } from "./table.js";
import type { BackupView, Comparison, Listing } from "./views.js";

function summaryOf({ state, entries }: History): Omit<Listing, "id" | "archived"> {
  return {
    name: state.name,
    date: writeDate(state.today),
    party: activePcs(state).map(({ name }) => name),
    begun: begunOf(entries),
    entries: entries.length,
    lastPlayed: entries.at(-1)?.at,
  };
}

/** All the campaigns in one storage. A request that makes one counts once, however often its id is sent. */
export class Campaigns {
  readonly #tables = new Map<string, Table>();
  readonly #changes = new Queue();
  readonly #titles: BackupTitles;

  constructor(
    private readonly storage: Storage,
    readonly host: Host,
  ) {
    this.#titles = new BackupTitles(storage);
  }

  async table(id: string): Promise<Table> {
    if (!this.#tables.has(id) && !(await this.storage.ids()).includes(id))
      deny("not-found", "There is no such campaign here.");
    return this.#open(id);
  }

  /** Those at which the caller has a seat, the latest played first. */
  async list(seatAt: (id: string) => Seat | undefined): Promise<Listing[]> {
    const listings: Listing[] = [];
    for (const id of await this.storage.ids()) {
      const seat = seatAt(id);
      if (seat) listings.push(...(await this.#listing(id, seat)));
    }
    return listings.sort((one, other) => (other.lastPlayed ?? "").localeCompare(one.lastPlayed ?? ""));
  }

  /** The first command is `campaign.start`. Gives the new campaign's id, as the restorations do. */
  start(commands: readonly unknown[], requestId?: string): Promise<string> {
    return this.#add(async () => historyOf(RULEBOOK, commands, this.host), requestId);
  }

  /** From a campaign file or an export. */
  restoreCopy(bytes: Uint8Array, source: string, requestId?: string): Promise<string> {
    return this.#restore(() => this.storage.readCopy(bytes, source), requestId);
  }

  /** How a campaign file or an export stands to the campaigns here. It saves nothing. */
  async compareCopy(bytes: Uint8Array, source: string): Promise<Comparison> {
    const { entries } = await this.storage.readCopy(bytes, source);
    const comparisons: Comparison["others"] = [];
    for (const { id, name, begun } of await this.list(() => ({})))
      if (begun === begunOf(entries))
        comparisons.push({
          campaign: { id, name },
          ...(await this.#open(id).store.read((own) => compare(own.entries, entries))),
        });
    return closest(entries, comparisons);
  }

  async catchUp(id: string, bytes: Uint8Array, source: string): Promise<void> {
    const { entries } = await this.storage.readCopy(bytes, source);
    await (await this.table(id)).catchUp(entries);
  }

  async fileOf({ id, store }: Table): Promise<Download> {
    const bytes = await this.storage.writeCopy(await store.read(({ entries }) => [...entries]));
    return { name: `${stemOf(id)}.boxcars`, mediaType: "application/octet-stream", pieces: [bytes] };
  }

  restoreBackup(
    { campaign, file }: Pick<BackupView, "campaign" | "file">,
    requestId?: string,
  ): Promise<string> {
    return this.#restore(async () => {
      const backup = (await this.backups()).find((some) => some.campaign === campaign && some.file === file);
      return this.storage.readBackup(backup ?? deny("not-found", "There is no such backup."));
    }, requestId);
  }

  remove(id: string): Promise<void> {
    return this.#changes.run(async () => {
      const table = await this.table(id);
      await table.store.inspect();
      await table.backups.done();
      await this.storage.remove(id);
      await this.#drop(id);
    });
  }

  async backups(): Promise<BackupView[]> {
    for (const { store, backups } of this.#tables.values()) {
      // So that the list has the rescue of a file that was lost while nobody looked.
      await store.inspect();
      await backups.done();
    }
    return this.#titles.addTo(await this.storage.backups());
  }

  /** Backs up what no backup holds yet. Gives the warnings that no page can show any more. */
  async close(): Promise<string[]> {
    const warnings: string[] = [];
    for (const table of this.#tables.values()) {
      await table.store.inspect();
      await table.backups.soon("stop");
      await this.#drop(table.id);
      if (table.warning !== null) warnings.push(`${table.id}: ${table.warning}`);
    }
    return warnings;
  }

  #open(id: string): Table {
    const table = this.#tables.get(id) ?? new Table(id, this.storage, this.host);
    this.#tables.set(id, table);
    return table;
  }

  async #drop(id: string): Promise<void> {
    const table = this.#tables.get(id);
    this.#tables.delete(id);
    table?.feed.close();
    await table?.backups.stop();
  }

  /** A campaign that cannot be read is listed with its problem, and keeps no other from being served. */
  async #listing(id: string, seat: Seat): Promise<Listing[]> {
    const { store } = this.#open(id);
    const summary = await store.read(summaryOf).catch(async (error) => {
      const problem = problemOf(error, seat.player === undefined)?.message ?? "It cannot be read.";
      const backups = await this.storage.backups().catch(() => []);
      return { name: (await this.#titles.find(id, backups)) ?? id, party: [], problem };
    });
    const record = await store.record();
    return isSeated(record, seat) ? [{ id, archived: switchesOf(record).archived, ...summary }] : [];
  }

  #add(make: () => Promise<History>, requestId: string | undefined): Promise<string> {
    return this.#changes.run(async () => {
      for (const id of requestId === undefined ? [] : await this.storage.ids())
        if ((await this.#open(id).store.record()).madeBy === requestId) return id;
      const { state, entries } = await make();
      // A lost campaign whose name the new one takes is rescued first.
      for (const { store } of this.#tables.values()) await store.inspect();
      const id = await this.storage.create(state.name, entries);
      await this.#drop(id);
      const { store } = this.#open(id);
      // Read back at once, so that it can be rescued from its first moment.
      await store.read(() => {});
      await store.changeRecord((record) => Object.assign(record, { madeBy: requestId }));
      return id;
    });
  }

  async #restore(read: () => Promise<History>, requestId: string | undefined): Promise<string> {
    const id = await this.#add(read, requestId);
    await this.#open(id).backups.soon("restore");
    return id;
  }
}
