export type CommandLine = { line: number; command: unknown } | { line: number; fault: string };

/** One JSON command a line. Empty lines, and comments that start with #, are passed over. */
export function readCommandLines(text: string): CommandLine[] {
  return text.split(/\r\n?|\n/).flatMap((written, index): CommandLine[] => {
    const [line, json] = [index + 1, written.trim()];
    if (json === "" || json.startsWith("#")) return [];
    try {
      return [{ line, command: JSON.parse(json) }];
    } catch {
      const mend = /[“”]/.test(json)
        ? 'Use straight quotes ("), not curly ones.'
        : 'Put one whole command on each line, such as {"type": "session.start"}.';
      return [{ line, fault: `This is not JSON. ${mend}` }];
    }
  });
}
