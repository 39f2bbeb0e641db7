import { printable } from "../campaign/basics/plain-text.js";

/** Escapes a name or a title, so that Markdown does not treat any of it as markup. */
export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|~#&@]/g, "\\$&");
}
