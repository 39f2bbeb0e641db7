import { refuse } from "../../campaign/basics/refusal.js";
import type { Entry } from "../../engine/entry.js";
import { History } from "../../engine/history.js";
import { RULEBOOK } from "../../rules.js";
import { type BackupOccasion, backupOf } from "../../table/backups.js";
import { CampaignFileError } from "../../table/file-error.js";
import { Queue } from "../../table/queue.js";
import type { CampaignStore, TableRecord, Work } from "../../table/storage.js";
import {
  type Database,
  type Head,
  hasCode,
  type ReadTransaction,
  readEntries,
  saveEntries,
  type WriteTransaction,
  withBackup,
} from "./database.js";
import { rescue } from "./rescue.js";

const RESCUED =
  "The browser erased what it kept of this campaign, as it does when its data is cleared. Boxcars has put it back from this page. Save it to a file now.";

const writeDisplaced = (id: string): string =>
  `The browser erased this campaign, and another tab has played a different copy under its name. You are now in that copy. What was played in this tab is safe in the list of campaigns, as ${id}.`;

/** Storage no longer has the log that this tab has in memory under the campaign's id. */
class LostLog extends Error {}

/** One campaign in the browser's storage, and its history in memory. Other tabs may write to it at any time. */
export class BrowserStore implements CampaignStore {
  /** So that no read sees an entry while the browser is still saving it. */
  readonly #queue = new Queue();
  #history = new History(RULEBOOK);
  /** The head of the log that the history was read from. It counts only entries that are saved. */
  #head: Head | undefined;
  /** Why the next change is refused: it may have been meant for a history that another has replaced. */
  #refusal: string | undefined;

  constructor(
    private readonly id: string,
    private readonly database: Database,
    private readonly tabs: BroadcastChannel,
    private readonly warn: (message: string) => void,
  ) {}

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.#queue.run(async () => {
      const { record } = await this.#look((transaction) => this.#catchUp(transaction));
      return work(this.#history, record);
    });
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    return this.#change(async (transaction) => {
      const head = await this.#catchUp(transaction);
      const refusal = this.#refusal;
      this.#refusal = undefined;
      if (refusal) refuse("not-now", `Nothing was changed. ${refusal}`);
      const result = work(this.#history, head.record);
      if (this.#history.entries.length > head.entries)
        await saveEntries(transaction, head, this.#history.entries);
      return result;
    });
  }

  record(): Promise<TableRecord> {
    return this.#queue.run(async () => (await this.#look((transaction) => this.#headIn(transaction))).record);
  }

  changeRecord<Result>(change: (record: TableRecord) => Result): Promise<Result> {
    return this.#change(async (transaction) => {
      const head = await this.#headIn(transaction);
      const result = change(head.record);
      await transaction.objectStore("heads").put(head);
      return result;
    });
  }

  backUp(entries: readonly Entry[], occasion: BackupOccasion): Promise<void> {
    return this.#change(async (transaction) => {
      await transaction
        .objectStore("heads")
        .put(withBackup(await this.#headIn(transaction), backupOf(entries, occasion)));
    });
  }

  watch(onChange: () => void): () => void {
    const listening = new AbortController();
    this.tabs.addEventListener("message", ({ data }) => data === this.id && onChange(), listening);
    return () => listening.abort();
  }

  async inspect(): Promise<void> {
    await this.read(() => {}).catch(() => {});
  }

  /** While storage fails, what is in memory can still be shown and saved to a file. */
  #look(read: (transaction: ReadTransaction) => Promise<Head>): Promise<Head> {
    return this.#rescuing(() => this.database.read(read)).catch((error) => {
      if (this.#head && hasCode(error, "io", "disk-full")) return this.#head;
      throw error;
    });
  }

  #change<Result>(work: (transaction: WriteTransaction) => Promise<Result>): Promise<Result> {
    const dropUnsaved = (): void => this.#history.rewind(this.#head?.entries ?? 0);
    return this.#queue.run(() =>
      this.#rescuing(async () => {
        try {
          const result = await this.database.write((transaction) => {
            // This may be a second try.
            dropUnsaved();
            return work(transaction);
          });
          if (this.#head) this.#head.entries = this.#history.entries.length;
          this.tabs.postMessage(this.id);
          return result;
        } finally {
          dropUnsaved();
        }
      }),
    );
  }

  async #rescuing<Result>(attempt: () => Promise<Result>): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      const lost = this.#head;
      if (!(error instanceof LostLog && lost)) throw error;
      const kept = await this.database.write((transaction) =>
        rescue(transaction, lost, this.#history.entries),
      );
      [this.#history, this.#head] = [new History(RULEBOOK), undefined];
      if (kept) {
        this.#refusal = kept.isDisplaced ? writeDisplaced(kept.id) : undefined;
        this.warn(this.#refusal ?? RESCUED);
        // Another tab may have more of it in memory.
        this.tabs.postMessage(this.id);
      }
      await this.database.read((transaction) => this.#catchUp(transaction));
      return attempt();
    }
  }

  async #headIn(transaction: ReadTransaction): Promise<Head> {
    const head = await transaction.objectStore("heads").get(this.id);
    if (this.#head && this.#head.log !== head?.log) throw new LostLog();
    if (!head) throw new CampaignFileError("missing", "The campaign");
    return head;
  }

  async #catchUp(transaction: ReadTransaction): Promise<Head> {
    const head = await this.#headIn(transaction);
    const added = await readEntries(transaction, head, this.#history.entries.length);
    for (const entry of added) this.#history.append(entry);
    this.#head = { ...head };
    return head;
  }
}
