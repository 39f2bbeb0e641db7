import { printable } from "../campaign/basics/plain-text.js";

/** So that a name or a title stays text in Markdown. */
export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|~#&@]/g, "\\$&");
}
