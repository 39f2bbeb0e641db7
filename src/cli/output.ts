import picocolors from "picocolors";

export const colours = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function warn(message: string): void {
  // Text quoted from a file must not be able to steer the terminal.
  process.stderr.write(`${message.replace(/[^\P{Cc}\n]/gu, " ")}\n`);
}

/** Rewrites one line, on a terminal alone. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}

/** Says what was refused or unreadable, and makes the exit status 1. */
export function complain(message: string): void {
  warn(`boxcars: ${message}`);
  process.exitCode = 1;
}
