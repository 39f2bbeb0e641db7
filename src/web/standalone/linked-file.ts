import { FORMAT_VERSION } from "../../engine/entry.js";
import { HEADER_SIZE, isSqlite } from "../../stores/file-format.js";

// A linked file is a campaign file that the page can keep writing to. Desktop Chrome and Edge allow this.

declare global {
  interface FileSystemFileHandle {
    queryPermission(options: typeof WRITING): Promise<PermissionState>;
    requestPermission(options: typeof WRITING): Promise<PermissionState>;
  }
}

export const WRITING = { mode: "readwrite" } as const;

/**
 * Returns a stamp that changes whenever the file does, without reading the whole file. It includes the change
 * counter in SQLite's header, because some disks record only a rough modification time.
 */
export async function readStamp(file: File): Promise<string> {
  const changes = new Uint8Array(await file.slice(24, 28).arrayBuffer());
  return `${file.size} ${file.lastModified} ${changes}`;
}

/** Whether entries can be appended to the file. An export or a file in an older format must be rewritten instead. */
export async function isOfThisFormat(file: Blob): Promise<boolean> {
  const header = await file.slice(0, HEADER_SIZE).arrayBuffer();
  return isSqlite(new Uint8Array(header)) && new DataView(header).getUint32(60) === FORMAT_VERSION;
}

/**
 * Replaces a file's content and returns the new stamp. The browser writes a temporary file and swaps it in
 * when it is complete. If `stamp` is given, this fails when another program has changed the file in the
 * meantime.
 */
export async function replaceFile(
  handle: FileSystemFileHandle,
  content: Blob,
  stamp?: string,
): Promise<string> {
  const draft = await handle.createWritable();
  try {
    await draft.write(content);
    if (stamp !== undefined && stamp !== (await readStamp(await handle.getFile())))
      throw new Error(`${handle.name} has just changed.`);
  } catch (error) {
    await draft.abort();
    throw error;
  }
  await draft.close();
  return readStamp(await handle.getFile());
}
