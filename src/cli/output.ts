import picocolors from "picocolors";
import { oneLine, printable, printableJson } from "../campaign/basics/plain-text.js";
import type { Particulars } from "../campaign/basics/refusal.js";

// Everything reaches the terminal through this file, so that no text from a campaign or a file can steer it.

const ESCAPE = "\x1b";
/** Stands for ESC in Boxcars' own colours until they are printed. No other text can hold it. */
const OWN_ESCAPE = `<${Math.random()}>`;

const ansi = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

function colour(name: "bold" | "dim" | "red" | "strikethrough"): (text: string) => string {
  return (text) => ansi[name](printable(text)).replaceAll(ESCAPE, OWN_ESCAPE);
}

/** Coloured text is only for `print`. Measure and wrap it before it is coloured. */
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

/** A pipe or a file gets the text exactly as it is. */
export function printFile(pieces: readonly string[]): void {
  for (const piece of pieces) process.stdout.write(process.stdout.isTTY ? printable(piece) : piece);
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Rewrites one line, on a terminal alone. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${oneLine(text)}${ESCAPE}[K`);
}

/** Says what was refused or unreadable, and makes the exit status 1. */
export function complain(message: string): void {
  warn(`boxcars: ${message}`);
  process.exitCode = 1;
}

/** Adds the path of the field at fault to a refusal's message, so that a script's author can find the field. */
export function writeRefusal({ message, path = [] }: { message: string } & Particulars): string {
  return path.length > 0 ? `${message} (at ${JSON.stringify(path)})` : message;
}
