import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { rollSchema, tallySchema } from "../../table/ballot.js";
import { CampaignFileError } from "../../table/file-error.js";
import { formerWeekSchema } from "../../table/former-week.js";
import { lateCommandsSchema } from "../../table/late-commands.js";
import type { TableRecord } from "../../table/storage.js";
import { switchesSchema } from "../../table/switches.js";
import type { Value } from "../file-format.js";
import { explainingErrors } from "./errors.js";
import { Sqlite } from "./sqlite.js";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS file.keys (hash TEXT PRIMARY KEY, campaign TEXT, player TEXT) STRICT;
  CREATE TABLE IF NOT EXISTS file.documents (campaign TEXT, kind TEXT, json TEXT NOT NULL, PRIMARY KEY (campaign, kind)) STRICT;
`;
const TABLES = ["keys", "documents"];

const documentsSchema = z
  .object({
    switches: switchesSchema.partial(),
    "ballot-roll": rollSchema,
    "ballot-tally": tallySchema,
    week: formerWeekSchema,
    "made-by": z.string(),
    "late-commands": lateCommandsSchema,
    /** Which campaign all the rest belongs to. Early releases left it out. */
    begun: z.string(),
    /** Of the latest server, under the id of no campaign. */
    port: z.int(),
  })
  .partial();
type Documents = z.infer<typeof documentsSchema>;

const NO_CAMPAIGN = "";

/** The server's own database: the hashes of keys, and each campaign's record under the name of its file. */
export class ServerDatabase {
  readonly #path: string;
  readonly #database: Sqlite;

  constructor(folder: string) {
    this.#path = resolve(join(folder, "server.sqlite"));
    this.#database = new Sqlite(this.#path);
    explainingErrors(this.#path, () => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(this.#path, "", { flag: "a", mode: 0o600 });
    });
    this.#transaction("write", () => this.#database.exec(SCHEMA));
  }

  record(campaign: string): TableRecord {
    return this.#transaction("read", () => this.#record(campaign));
  }

  changeRecord<Result>(campaign: string, change: (record: TableRecord) => Result): Result {
    return this.#transaction("write", () => {
      const record = this.#record(campaign);
      const result = change(record);
      const { switches, ballot, week, madeBy, lateCommands, links } = record;
      this.#put(campaign, {
        switches,
        week,
        "ballot-roll": ballot?.roll,
        "ballot-tally": ballot?.tally,
        "made-by": madeBy,
        "late-commands": lateCommands,
      });
      this.#database.run("DELETE FROM keys WHERE campaign = ?", campaign);
      for (const { hash, player } of links)
        this.#database.run("INSERT INTO keys VALUES (?, ?, ?)", hash, campaign, player);
      return result;
    });
  }

  /**
   * Sees to it that what is kept under a file's name is that of the campaign now in it. A namesake's record is
   * erased, and the campaign's own is fetched from its former name. `keepsRecord` says whether another name
   * still has the better claim to it.
   */
  claim(campaign: string, begun: string, keepsRecord: (other: string) => boolean): void {
    if (this.#transaction("read", () => this.#documents(campaign).begun) === begun) return;
    this.#transaction("write", () => {
      if ((this.#documents(campaign).begun ?? begun) !== begun) this.#forget(campaign);
      const sql = "SELECT campaign FROM documents WHERE kind = 'begun' AND json = ? AND campaign <> ?";
      const others = [...this.#database.rows(sql, JSON.stringify(begun), campaign)].map(([id]) => String(id));
      const former = others.find((other) => !keepsRecord(other));
      if (former !== undefined)
        for (const table of TABLES)
          this.#database.run(
            `UPDATE OR REPLACE ${table} SET campaign = ? WHERE campaign = ?`,
            campaign,
            former,
          );
      this.#put(campaign, { begun });
    });
  }

  forget(campaign: string): void {
    this.#transaction("write", () => this.#forget(campaign));
  }

  /** Whose key this is: a player's, the referee's if it has no `player`, or nobody's. */
  holderOf(hash: string): { player?: { campaign: string; name: string } } | undefined {
    const sql = "SELECT campaign, player FROM keys WHERE hash = ?";
    const [row] = this.#transaction("read", () => [...this.#database.rows(sql, hash)]);
    if (!row) return undefined;
    const [campaign, name] = row;
    return campaign === null ? {} : { player: { campaign: String(campaign), name: String(name) } };
  }

  addRefereeKey(hash: string): void {
    this.#run("INSERT INTO keys VALUES (?, NULL, NULL)", hash);
  }

  removeKey(hash: string): void {
    this.#run("DELETE FROM keys WHERE hash = ?", hash);
  }

  removeRefereeKeysBut(hash: string): void {
    this.#run("DELETE FROM keys WHERE campaign IS NULL AND hash <> ?", hash);
  }

  /** Where the latest server of this folder listened. */
  get port(): number | undefined {
    return this.#transaction("read", () => this.#documents(NO_CAMPAIGN).port);
  }

  set port(port: number | undefined) {
    this.#transaction("write", () => this.#put(NO_CAMPAIGN, { port }));
  }

  #record(campaign: string): TableRecord {
    const documents = this.#documents(campaign);
    const { switches = {}, "ballot-roll": roll, "ballot-tally": tally = {}, "made-by": madeBy } = documents;
    const keys = this.#database.rows(
      "SELECT hash, player FROM keys WHERE campaign = ? ORDER BY rowid",
      campaign,
    );
    const links = Array.from(keys, ([hash, player]) => ({ hash: String(hash), player: String(player) }));
    const { week, "late-commands": lateCommands } = documents;
    return { switches, ballot: roll && { roll, tally }, week, madeBy, lateCommands, links };
  }

  #documents(campaign: string): Documents {
    const rows = this.#database.rows("SELECT kind, json FROM documents WHERE campaign = ?", campaign);
    return documentsSchema.parse(
      Object.fromEntries(Array.from(rows, ([kind, json]) => [kind, JSON.parse(String(json))])),
    );
  }

  /** One that is undefined is erased. */
  #put(campaign: string, documents: Documents): void {
    for (const [kind, document] of Object.entries(documents)) {
      this.#database.run("DELETE FROM documents WHERE campaign = ? AND kind = ?", campaign, kind);
      if (document !== undefined)
        this.#database.run(
          "INSERT INTO documents VALUES (?, ?, ?)",
          campaign,
          kind,
          JSON.stringify(document),
        );
    }
  }

  #forget(campaign: string): void {
    for (const table of TABLES) this.#database.run(`DELETE FROM ${table} WHERE campaign = ?`, campaign);
  }

  #run(sql: string, ...values: Value[]): void {
    this.#transaction("write", () => this.#database.run(sql, ...values));
  }

  #transaction<Result>(mode: "read" | "write", work: () => Result): Result {
    try {
      return explainingErrors(this.#path, () => this.#database.transaction(mode, work));
    } catch (error) {
      if (error instanceof CampaignFileError && error.code === "damaged")
        error.message = `${this.#path} is damaged. Stop Boxcars and start it again, which sets the file aside. It holds no campaign, but the players will need fresh links.`;
      throw error;
    }
  }
}
