import { CsvError, type Options, parse } from "csv-parse/sync";
import { refuse } from "../../campaign/refusal.js";
import { findHeadings, HEADINGS_WITHIN } from "./headings.js";
import type { Sheet } from "./sheet.js";

const AS_SAVED: Options = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

/** Enough of a text to hold its headings. */
const OPENING = 64 * 1024;

/** The cells of a text, if commas, semicolons or tabs part it into columns with a roster's headings. */
export function sheetOfText(text: string, source: string): Sheet | undefined {
  // Notes may have a line of attribute names too, so only a file that calls itself a table can do without Name.
  const needsName = !/\.[ct]sv$/i.test(source);
  const opening = text.slice(0, OPENING).split(/\r\n?|\n/, HEADINGS_WITHIN);
  const delimiter = ["\t", ";", ","].find(
    (some) => findHeadings({ rows: opening.map((line) => line.split(some)) }, needsName) >= 0,
  );
  if (delimiter === undefined) return undefined;
  try {
    // Spaces before a quote are trimmed, but a tab that parts cells must not be.
    return { rows: parse(text, { ...AS_SAVED, delimiter, ltrim: delimiter !== "\t" }) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse(
      "invalid",
      `In ${source}, row ${Number(error.records) + 1} has a quotation mark that is not closed properly.`,
    );
  }
}
