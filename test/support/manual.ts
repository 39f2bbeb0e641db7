import { readdirSync, readFileSync } from "node:fs";

export const PAGES = ["README.md", ...readdirSync("docs").map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith(".md"),
);

/** A fence may be indented or quoted, and is closed by one of the same length. */
const FENCED = /^([ >]*)(`{3,}|~{3,})(.*)\n([\s\S]*?)^\1\2$/gm;
const ANY_FENCE = /^[ >]*(`{3,}|~{3,})/m;

/** The fenced blocks of a page. An opening fence holds the language, and perhaps `file="…"` or `skip="…"`. */
export function examplesOn(page) {
  const text = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
  if (ANY_FENCE.test(text.replace(FENCED, ""))) throw new Error(`${page} has a fence without a partner.`);
  return [...text.matchAll(FENCED)].map(({ index, 1: margin, 3: info, 4: body }) => ({
    page,
    place: `${page}:${text.slice(0, index).split("\n").length}`,
    language: /^\w*(?= |$)/.exec(info)?.[0],
    file: /\bfile="([^"]+)"/.exec(info)?.[1],
    skip: /\bskip="([^"]+)"/.exec(info)?.[1],
    code: body
      .split("\n")
      .map((line) => line.slice(margin.length))
      .join("\n"),
  }));
}
