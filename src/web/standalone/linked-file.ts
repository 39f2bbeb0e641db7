import { FORMAT_VERSION } from "../../engine/entry.js";
import { HEADER_SIZE, isSqlite } from "../../stores/file-format.js";

// A campaign's own file, in a browser that lets a page go on writing to one. Chrome and Edge do, on a computer.

declare global {
  interface FileSystemFileHandle {
    queryPermission(options: typeof WRITING): Promise<PermissionState>;
    requestPermission(options: typeof WRITING): Promise<PermissionState>;
  }
}

export const WRITING = { mode: "readwrite" } as const;

/**
 * Changes whenever the file does, and costs no reading of the whole file. Some disks keep only a rough time, so it
 * includes the count of changes in SQLite's header.
 */
export async function stampOf(file: File): Promise<string> {
  const changes = new Uint8Array(await file.slice(24, 28).arrayBuffer());
  return `${file.size} ${file.lastModified} ${changes}`;
}

/** An export, or a file of an older format, cannot be added to and is written afresh. */
export async function isOfThisFormat(file: Blob): Promise<boolean> {
  const header = await file.slice(0, HEADER_SIZE).arrayBuffer();
  return isSqlite(new Uint8Array(header)) && new DataView(header).getUint32(60) === FORMAT_VERSION;
}

/**
 * The browser writes a draft, and puts that in the file's place only once it is whole. Given the stamp of the file
 * that is to be replaced, it fails if another program has written to that file meanwhile. Gives the new stamp.
 */
export async function replaceFile(
  handle: FileSystemFileHandle,
  content: Blob,
  stamp?: string,
): Promise<string> {
  const draft = await handle.createWritable();
  try {
    await draft.write(content);
    if (stamp !== undefined && stamp !== (await stampOf(await handle.getFile())))
      throw new Error(`${handle.name} has just changed.`);
  } catch (error) {
    await draft.abort();
    throw error;
  }
  await draft.close();
  return stampOf(await handle.getFile());
}
