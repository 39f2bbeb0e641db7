import picocolors from "picocolors";
import { oneLine, printable, printableJson } from "../campaign/basics/plain-text.js";
import type { Particulars } from "../campaign/basics/refusal.js";

// All output goes through this file, so that text from a campaign or a file cannot send control codes to the
// terminal.

const ESCAPE = "\x1b";
/**
 * A placeholder for ESC in Boxcars' own colour codes until they are printed. It is random, so that no user's
 * text can contain it.
 */
const OWN_ESCAPE = `<${Math.random()}>`;

const ansi = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

function colour(name: "bold" | "dim" | "red" | "strikethrough"): (text: string) => string {
  return (text) => ansi[name](printable(text)).replaceAll(ESCAPE, OWN_ESCAPE);
}

/** Pass coloured text only to `print`. Measure and wrap text before colouring it. */
export const colours = {
  bold: colour("bold"),
  dim: colour("dim"),
  red: colour("red"),
  strikethrough: colour("strikethrough"),
};

export function print(...lines: string[]): void {
  if (lines.length > 0)
    process.stdout.write(`${printable(lines.join("\n")).replaceAll(OWN_ESCAPE, ESCAPE)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(value)}\n`);
}

/** Prints an exported file. Control characters are replaced on a terminal, but a pipe or a file gets the exact text. */
export function printFile(pieces: readonly string[]): void {
  for (const piece of pieces) process.stdout.write(process.stdout.isTTY ? printable(piece) : piece);
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Overwrites the progress line. It prints nothing unless standard error is a terminal. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${oneLine(text)}${ESCAPE}[K`);
}

/** Prints an error and sets the exit status to 1. */
export function complain(message: string): void {
  warn(`boxcars: ${message}`);
  process.exitCode = 1;
}

/** Adds the path of the field at fault to a refusal's message, so that a script's author can find the field. */
export function writeRefusal({ message, path = [] }: { message: string } & Particulars): string {
  return path.length > 0 ? `${message} (at ${JSON.stringify(path)})` : message;
}
