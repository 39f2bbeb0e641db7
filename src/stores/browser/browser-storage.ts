import { refuse } from "../../campaign/basics/refusal.js";
import { audit } from "../../engine/audit.js";
import type { Entry } from "../../engine/entry.js";
import type { History } from "../../engine/history.js";
import { RULEBOOK } from "../../rules.js";
import { type Backup, backupOf } from "../../table/backups.js";
import { CampaignFileError } from "../../table/file-error.js";
import { freeId } from "../../table/file-names.js";
import type { CampaignStore, Copies, Storage, TableRecord } from "../../table/storage.js";
import type { BackupView } from "../../table/views.js";
import { BrowserStore } from "./browser-store.js";
import { Database, type Head, hasCode, readEntries, saveCampaign, withBackup } from "./database.js";

const fileOf = ({ at, entries, occasion }: Backup): string => `${at} ${entries} ${occasion}`;

/** Hands the user a file, and gives whether they took it. */
export type HandOver = (file: File) => Promise<boolean>;

const emptyRecord = (): TableRecord => ({ switches: {}, links: [] });

/** Under an id that no campaign can have. */
function asDeleted(head: Head): Head {
  return { ...head, id: `${head.id}/${head.log}`, formerId: head.id, record: emptyRecord() };
}

/** The campaigns that a browser keeps for this page. */
export class BrowserStorage implements Storage {
  readonly #database = new Database();
  readonly #tabs = new BroadcastChannel("boxcars");
  readonly readCopy: Copies["readCopy"];
  readonly writeCopy: Copies["writeCopy"];

  private constructor(
    { readCopy, writeCopy }: Copies,
    private readonly handOver: HandOver,
  ) {
    [this.readCopy, this.writeCopy] = [readCopy, writeCopy];
  }

  /** Fails if the browser lets this page keep nothing. */
  static async open(copies: Copies, handOver: HandOver = async () => false): Promise<BrowserStorage> {
    const storage = new BrowserStorage(copies, handOver);
    await storage.ids();
    return storage;
  }

  close(): void {
    this.#database.close();
    this.#tabs.close();
  }

  async ids(): Promise<string[]> {
    return (await this.#heads()).flatMap(({ id, formerId }) => (formerId === undefined ? id : []));
  }

  open(id: string, warn: (message: string) => void): CampaignStore {
    return new BrowserStore(id, this.#database, this.#tabs, warn);
  }

  create(name: string, entries: readonly Entry[]): Promise<string> {
    return this.#database.write(async (transaction) => {
      const taken = await transaction.objectStore("heads").getAllKeys();
      const id = freeId(name, (some) => taken.includes(some));
      await saveCampaign(transaction, { id, record: emptyRecord(), backups: [] }, entries);
      return id;
    });
  }

  /** Its entries stay, as its backups. A browser that is full hands them over as a file instead, which makes room. */
  async remove(id: string): Promise<void> {
    const entries = await this.open(id, () => {})
      .read((history) => history.entries)
      .catch(() => undefined);
    await this.#database
      .write(async (transaction) => {
        const heads = transaction.objectStore("heads");
        const head = await heads.get(id);
        if (!head) return;
        await heads.put(
          entries ? withBackup(asDeleted(head), backupOf(entries, "deletion")) : asDeleted(head),
        );
        await heads.delete(id);
      })
      .catch(async (error) => {
        if (!entries || !hasCode(error, "disk-full")) throw error;
        if (!(await this.handOver(new File([await this.writeCopy(entries)], `${id}.boxcars`)))) throw error;
        await this.#erase(id, entries.length);
      });
    this.#tabs.postMessage(id);
  }

  async backups(): Promise<BackupView[]> {
    return (await this.#heads()).flatMap(({ id, formerId, backups }) =>
      backups.map((backup) => ({
        ...backup,
        campaign: id,
        gone: formerId !== undefined,
        name: formerId ?? id,
        file: fileOf(backup),
      })),
    );
  }

  readBackup({ campaign, file, entries }: BackupView): Promise<History> {
    return this.#database.read(async (transaction) => {
      const head = await transaction.objectStore("heads").get(campaign);
      if (!head) throw new CampaignFileError("missing", file);
      return audit(RULEBOOK, (await readEntries(transaction, head)).slice(0, entries), "The backup");
    });
  }

  async #erase(id: string, handedOver: number): Promise<void> {
    // A full browser still allows a transaction that only deletes.
    const erased = await this.#database.write(async (transaction) => {
      const head = await transaction.objectStore("heads").get(id);
      if (head?.entries !== handedOver) refuse("not-now", "Another tab has just changed this campaign.");
      await transaction.objectStore("entries").delete(IDBKeyRange.bound([head.log], [head.log, Infinity]));
      await transaction.objectStore("heads").delete(id);
      return head;
    });
    // This tells other tabs not to put it back. If there is still no room for it, they have no room for that either.
    await this.#database
      .write((transaction) =>
        transaction.objectStore("heads").put({ ...asDeleted(erased), entries: 0, backups: [] }),
      )
      .catch(() => {});
  }

  #heads(): Promise<Head[]> {
    return this.#database.read((transaction) => transaction.objectStore("heads").getAll());
  }
}
