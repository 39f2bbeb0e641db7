/** What one message holds on Discord. */
const MESSAGE_LENGTH = 2_000;

/** Where a message must end: after a line, or else a word, or else a whole character with its escape. */
function endOfFirst(text: string): number {
  const gap = ["\n", " "].map((gap) => text.lastIndexOf(gap, MESSAGE_LENGTH)).find((at) => at > 0);
  if (gap !== undefined) return gap;
  let end = 0;
  for (const [character] of text.matchAll(/\\?./gsu)) {
    if (end + character.length > MESSAGE_LENGTH) break;
    end += character.length;
  }
  return end;
}

/** A Markdown text as chat messages. */
export function chatParts(text: string): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > MESSAGE_LENGTH) {
    const end = endOfFirst(rest);
    parts.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...parts, rest].filter((part) => part !== "");
}
