import { attributeNamed } from "../../campaign/attributes.js";

/** A line of text without its Markdown. A table's row becomes several, which share its number. */
export interface PlainLine {
  number: number;
  text: string;
  heading?: boolean;
  bullet?: boolean;
}

const RULE = /^[\s|:=_*~+\p{Pd}]*$/u;
const BULLET = /^(?:[*+•·◦▪‣\p{Pd}] (?:\[[ x]\] )?|[•◦▪‣]|\d{1,3}[.)] )/u;
/** Saved from a character generator that prints in colour. */
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
const FACT_HEADING = /^(?:name|character|upp|age|birthday|player|status|skills)$/i;

// A backslash keeps a character from being markup. It is parked among the private-use characters meanwhile.
const PARKED = 0xf_00_00;
const park = (_: string, mark: string): string => String.fromCodePoint(PARKED + mark.charCodeAt(0));
const unpark = (mark: string): string => String.fromCodePoint((mark.codePointAt(0) ?? PARKED) - PARKED);

function withoutMarkup(text: string): string {
  return text
    .replace(/<br ?\/?>/gi, ", ")
    .replace(/!?\[([^[\]]{1,200})\]\([^()]{0,500}\)|\[\[([^[\]]{1,200})\]\]/g, "$1$2")
    .replace(/[*`]+|~~|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu, "")
    .replace(/[\u{f0021}-\u{f007e}]/gu, unpark)
    .trim();
}

function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|$/g, "")
    .split("|")
    .map(withoutMarkup);
}

/** Under headings that name facts, a row is a labelled list. Any other row reads from left to right. */
function unfoldRow(headings: readonly string[], cells: readonly string[]): string[] {
  const isRecord = headings.some((heading) => /^upp$/i.test(heading) || attributeNamed(heading));
  if (!isRecord) {
    const [first = "", ...rest] = cells;
    return [FACT_HEADING.test(first) ? `${first}: ${rest.join(" ")}` : cells.join(" ")];
  }
  const labelled = cells.map((cell, column) => ({ label: headings[column] ?? "", cell }));
  const written = (wanted: (label: string) => unknown): string[] =>
    labelled.filter(({ label, cell }) => cell && wanted(label)).map(({ label, cell }) => `${label}: ${cell}`);
  const isName = (label: string): boolean => /^(?:name|character)$/i.test(label);
  return [
    "",
    ...written(isName),
    ...written((label) => attributeNamed(label)),
    ...written((label) => !isName(label) && !attributeNamed(label)),
  ];
}

export function plainLines(text: string): PlainLine[] {
  const rows = text
    .normalize("NFC")
    .replace(TERMINAL_COLOUR, "")
    .split(/\r\n|[\r\n\u2028\u2029\f]/)
    .map((row) =>
      row
        .replace(/[\u200b\ufeff\u00ad]/g, "")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .replace(/\\([!-/:-@[-`{-~])/g, park)
        .replace(/^[> ]+/, "")
        .trim(),
    );
  let headings: string[] | undefined;
  return rows.flatMap((row, index): PlainLine[] => {
    const number = index + 1;
    const next = rows[index + 1] ?? "";
    if (!row.includes("|")) headings = undefined;
    else if (RULE.test(row)) return [];
    else if (headings)
      return unfoldRow(headings, cellsOf(row)).map((text) => ({ number, text, bullet: true }));
    else if (next.includes("|") && RULE.test(next)) {
      headings = cellsOf(row);
      return /^skills?$/i.test(headings[0] ?? "") ? [{ number, text: "Skills:" }] : [];
    }
    if (RULE.test(row)) return [{ number, text: "" }];
    const heading = /^#{1,6} /.test(row);
    const bullet = BULLET.test(row);
    return [{ number, text: withoutMarkup(row.replace(heading ? /^#+/ : BULLET, "")), heading, bullet }];
  });
}
