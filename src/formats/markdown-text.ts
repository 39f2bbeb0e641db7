/** So that a name or a title stays text in Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~#&@]/g, "\\$&");
}
