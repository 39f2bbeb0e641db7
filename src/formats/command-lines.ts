export type CommandLine = { line: number; command: unknown } | { line: number; fault: string };

function readLine(json: string, line: number): CommandLine {
  try {
    return { line, command: JSON.parse(json) };
  } catch {
    const hint = /[“”]/.test(json)
      ? 'Use straight quotes ("), not curly ones.'
      : 'Put one whole command on each line, such as {"type": "session.start"}.';
    return { line, fault: `This is not JSON. ${hint}` };
  }
}

/** Reads one JSON command per line. Empty lines and comments that start with # are skipped. */
export function readCommandLines(text: string, pastFaults = true): CommandLine[] {
  const lines: CommandLine[] = [];
  let number = 0;
  for (const [written] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number += 1;
    const json = written.trim();
    if (json === "" || json.startsWith("#")) continue;
    const line = readLine(json, number);
    lines.push(line);
    if ("fault" in line && !pastFaults) break;
  }
  return lines;
}
