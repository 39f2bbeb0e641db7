import { InvalidArgumentError } from "commander";

// Parsers for option values. Commander reports their errors as wrong usage, with exit status 2.

export function wholeNumber(written: string): number {
  if (!/^\d+$/.test(written)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(written);
}

export function anyNumber(written: string): number {
  if (!/^\d*\.?\d+$/.test(written)) throw new InvalidArgumentError("It must be a number, such as 2 or 0.25.");
  return Number(written);
}

export function commaList(written: string): string[] {
  return written.split(/[\s,]+/).filter(Boolean);
}

export function collectSetting(written: string, earlier: [string, string][] = []): [string, string][] {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(written) ?? [];
  if (key === undefined || value === undefined)
    throw new InvalidArgumentError("Write KEY=VALUE, such as skillCap=on.");
  return [...earlier, [key.trim(), value.trim()]];
}

export function portNumber(written: string): number {
  const port = wholeNumber(written);
  if (port > 65_535) throw new InvalidArgumentError("It must be at most 65535.");
  return port;
}

export function siteAddress(written: string): URL {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== "/")
    throw new InvalidArgumentError("Give a whole site, with no path, such as https://table.example.org.");
  return url;
}
