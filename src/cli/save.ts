import { accessSync, constants, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** These paths name an open stream, even when a file is behind it. */
const STREAM = /^\/dev\/(?:stdout|stderr|fd\/)/;

/** Writes a file. An existing file stays whole until the new one is complete. */
export async function saveFile(path: string, pieces: readonly string[]): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old?.isFile() || STREAM.test(path)) return writeFile(path, pieces);
  const target = realpathSync(path);
  // A rename would replace even a read-only file.
  accessSync(target, constants.W_OK);
  const draft = join(dirname(target), `.${crypto.randomUUID()}.draft`);
  try {
    await writeFile(draft, pieces, { mode: old.mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
