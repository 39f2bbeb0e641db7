import { existsSync, type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import { mustBeCampaign } from "./format.js";
import { Sqlite } from "./sqlite.js";

const MARKS = ["ino", "size", "mtimeMs", "ctimeMs"] as const;

/** SQLite keeps to the file that it opened. This follows the path, and opens anew whatever someone else has touched. */
export class Connection {
  #database: Sqlite | undefined;
  /** The file as it was last seen. */
  #file: Stats | undefined;
  #openings = 0;

  constructor(private readonly path: string) {}

  get database(): Sqlite {
    const file = statSync(this.path);
    if (this.#database && this.#isAsSeen(file)) return this.#database;
    this.close();
    mustBeCampaign(this.path);
    this.#database = new Sqlite(resolve(this.path));
    this.#file = file;
    this.#openings += 1;
    return this.#database;
  }

  /** Changes when another file takes the place of this one. */
  get inode(): number | undefined {
    return this.#file?.ino;
  }

  /** Whether anyone else may have changed the file since it was first opened. */
  get wasTouched(): boolean {
    return this.#openings > 1 || !existsSync(this.path) || !this.#isAsSeen(statSync(this.path));
  }

  /** So that a write of its own is not taken for someone else's. */
  noteWrite(): void {
    const file = statSync(this.path, { throwIfNoEntry: false });
    if (file && file.ino === this.#file?.ino) this.#file = file;
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  #isAsSeen(file: Stats): boolean {
    return MARKS.every((mark) => file[mark] === this.#file?.[mark]);
  }
}
