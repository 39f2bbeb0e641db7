import { createHash, randomBytes } from "node:crypto";
import type { Store } from "./store.js";

/** What a key opens: one campaign for a named player or, with no `player`, everything for the referee. */
export interface Grant {
  hash: string;
  player?: { campaign: string; name: string };
}

const hashOf = (key: string): string => createHash("sha256").update(key).digest("hex");

/** The keys in links. Only their hashes are kept, so a link can be shown only when it is made. */
export class Keys {
  constructor(private readonly store: Store) {}

  issue(player?: Grant["player"]): string {
    const key = randomBytes(18).toString("base64url");
    this.store.run(
      "INSERT INTO keys VALUES (?, ?, ?)",
      hashOf(key),
      player?.campaign ?? null,
      player?.name ?? null,
    );
    return key;
  }

  grantOf(key: string): Grant | undefined {
    const hash = hashOf(key);
    const [row] = this.store.rows("SELECT campaign, player FROM keys WHERE hash = ?", hash);
    if (!row) return undefined;
    const [campaign, name] = row;
    return campaign === null
      ? { hash }
      : { hash, player: { campaign: String(campaign), name: String(name) } };
  }

  /** Those who hold a link to a campaign, in the order in which they were first invited. */
  invited(campaign: string): string[] {
    const sql = "SELECT player FROM keys WHERE campaign = ? GROUP BY player ORDER BY min(rowid)";
    return this.store.rows(sql, campaign).map(([player]) => String(player));
  }

  revokePlayer(campaign: string, name: string): void {
    this.store.run("DELETE FROM keys WHERE campaign = ? AND player = ?", campaign, name);
  }

  revokeRefereesBut({ hash }: Grant): void {
    this.store.run("DELETE FROM keys WHERE campaign IS NULL AND hash <> ?", hash);
  }
}
