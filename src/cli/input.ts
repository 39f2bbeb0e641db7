import { createReadStream } from "node:fs";
import { Refusal, refuse } from "../campaign/basics/refusal.js";
import { readAtMost } from "../table/uploads.js";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you have no permission to read it",
};

export function sourceName(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Reads a file, or standard input for "-". See `readAtMost` for the size limit and `checkOpening`. */
export async function readInput(
  file: string,
  most: number,
  checkOpening?: (opening: Uint8Array) => void,
): Promise<Uint8Array> {
  try {
    return await readAtMost(file === "-" ? process.stdin : createReadStream(file), most, checkOpening);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    return refuse("invalid", `${sourceName(file)} cannot be read: ${REASONS[code] ?? String(error)}.`);
  }
}
