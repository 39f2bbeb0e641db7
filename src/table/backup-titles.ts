import type { Storage } from "./storage.js";
import type { BackupView } from "./views.js";

/** Finds the name of a campaign that is deleted, damaged or lost, by reading its backups. */
export class BackupTitles {
  /** Reading a backup replays its whole history, so each is read only once. */
  readonly #names = new Map<string, Promise<string | undefined>>();

  constructor(private readonly storage: Storage) {}

  /** The name in the campaign's latest backup that can be read. */
  async find(campaign: string, backups: readonly BackupView[]): Promise<string | undefined> {
    for (const backup of backups.filter((some) => some.campaign === campaign)) {
      const name = await this.#read(backup);
      if (name !== undefined) return name;
    }
    return undefined;
  }

  addTo(backups: readonly BackupView[]): Promise<BackupView[]> {
    return Promise.all(
      backups.map(async (backup) =>
        backup.gone ? { ...backup, title: await this.find(backup.campaign, backups) } : backup,
      ),
    );
  }

  #read(backup: BackupView): Promise<string | undefined> {
    const key = `${backup.campaign}/${backup.file}`;
    const name =
      this.#names.get(key) ??
      this.storage.readBackup(backup).then(
        ({ state }) => state.name,
        () => undefined,
      );
    this.#names.set(key, name);
    return name;
  }
}
