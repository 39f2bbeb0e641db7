import { BREAK, type Field, fieldsOfLine, labelledBy, type Setting } from "./fields.js";
import { cellsOf, fieldsOfTable, isHeadings } from "./tables.js";
import { isMark, type Line, linesOf, smallNumber, type Token, textOf, trimmed } from "./tokens.js";
import { looksLikeUpp } from "./upps.js";
import { isFamiliar, isListed } from "./words.js";

// Plain text, Markdown and wiki pages, as fields.

const isRule = ({ tokens }: Line): boolean => tokens.every((token) => isMark(token, "-=|:+*~#…"));
const isInTable = (line: Line): boolean => line.tokens.some((token) => isMark(token, "|"));
const isLevel = (token: Token | undefined): boolean => (smallNumber(token) ?? 10) < 10;

function bulletLength(tokens: readonly Token[]): number {
  const [first, second, third] = tokens;
  const tickBox =
    /^\[x?\]/.exec(
      tokens
        .slice(1, 4)
        .map(({ key }) => key)
        .join(""),
    )?.[0] ?? "";
  if (isMark(first, "•") || (isMark(first, "-*+") && second?.gap !== "none")) return 1 + tickBox.length;
  return first?.kind === "number" && isMark(second, ".)") && third && third.gap !== "none" ? 2 : 0;
}

/** Whether a line was broken in the middle of a skill or an age, as a PDF or a narrow window does. */
function runsOn(above: readonly Token[], { tokens, isAfterBlank }: Line): boolean {
  const [last, first] = [above.at(-1), tokens[0]];
  if (isAfterBlank || bulletLength(tokens) > 0 || !last || !first) return false;
  if (isMark(last, "-")) return last.gap === "none" && first.kind !== "mark";
  if (last.key === "age") return above.length > 1 && first.kind === "number";
  if (tokens.some(looksLikeUpp)) return false;
  const recent = above.slice(-9);
  const tail = recent.slice(recent.findLastIndex((token) => isMark(token, ",;")) + 1);
  const levelAt = tokens.slice(0, 9).findIndex(({ kind, key }) => kind === "number" || ",:".includes(key));
  if (last.kind !== "word" || !isLevel(recent.at(-2 - tail.length)) || !isLevel(tokens[levelAt]))
    return false;
  const head = textOf(trimmed(tokens.slice(0, levelAt), "-"));
  return isListed(`${textOf(tail)} ${head}`) || !isFamiliar(head);
}

function unwrapped(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1)?.tokens;
    const [first] = line.tokens;
    if (!above || !first || !runsOn(above, line)) {
      joined.push(line);
      continue;
    }
    if (isMark(above.at(-1), "-")) first.gap = "none";
    const isBrokenWord =
      first.gap === "none" && /^\p{Ll}{2}/u.test(first.text) && !/^(?:of|all)$/.test(first.key);
    if (isBrokenWord) above.pop();
    for (const token of line.tokens) above.push(token);
  }
  return joined;
}

/** Several characters on one line are parted after the last semicolon or skill between their UPPs. */
function partedByCharacter(tokens: readonly Token[]): Token[][] {
  const cuts = [0];
  let [hasUpp, boundary] = [false, 0];
  for (const [place, token] of tokens.entries()) {
    if (isMark(token, ";") || (isLevel(token) && isMark(tokens[place - 1], "-"))) boundary = place + 1;
    if (!looksLikeUpp(token)) continue;
    if (hasUpp && boundary > 0) cuts.push(boundary);
    [hasUpp, boundary] = [true, 0];
  }
  return cuts.map((from, place) => tokens.slice(from, cuts[place + 1]));
}

/** A heading's level: "## Skills", "== Skills ==", "--- Skills ---", "NPCs:", or a short line that is underlined. */
function headingLevel({ tokens, isAfterBlank }: Line, below: Line | undefined): number | undefined {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (isMark(first, "#") && tokens[1]?.kind !== "number") return Math.min(6, first?.text.length ?? 1);
  if (isMark(first, "#") && tokens[1]?.gap !== "none") return Math.min(6, first?.text.length ?? 1);
  if (isMark(first, "=-") && isMark(last, "=-") && first && first.text.length > 1)
    return first.key === "=" && first.text.length < 7 ? first.text.length : 3;
  const group = isAfterBlank && isMark(last, ":") ? labelledBy(tokens.slice(0, -1)) : undefined;
  if (group === "dead" || group === "npc") return 6;
  const isUnderlined =
    below && !below.isAfterBlank && below.tokens.length === 1 && isMark(below.tokens[0], "=-");
  const isTitle = tokens.length < 9 && tokens.every((token) => !isMark(token, ":") && !/\d/.test(token.key));
  return isUnderlined && isTitle && (isAfterBlank || labelledBy(tokens)) ? 2 : undefined;
}

function fieldsOf(line: Line, below: Line | undefined, isAfterRule: boolean): Field[] {
  const tokens = line.tokens.slice(Number(isMark(line.tokens[0], ">")));
  // Some programs part a record's values with colons.
  const colons = tokens.filter((token, place) => isMark(token, ":") && tokens[place + 1]?.gap === "none");
  const isRecord = colons.length > 4;
  if (isRecord) for (const colon of colons) Object.assign(colon, { key: ",", text: " " });
  const level = isRecord ? undefined : headingLevel(line, below);
  if (level !== undefined)
    return fieldsOfLine(trimmed(tokens, "#=-"), {
      shape: "heading",
      depth: level,
      break: BREAK.heading + 6 - level,
    });
  const bullet = bulletLength(tokens);
  const setting: Setting = {
    shape: bullet > 0 ? "bullet" : "text",
    depth: line.indent + Math.sign(bullet),
    break: Math.max(isAfterRule ? BREAK.rule : BREAK.line, line.isAfterBlank ? BREAK.paragraph : 0),
  };
  // A spreadsheet saves a sheet's "Name" and "Ivo" as two cells.
  const comma = tokens.findIndex((token) => isMark(token, ","));
  const isPair =
    !isRecord &&
    tokens[comma + 1]?.gap === "none" &&
    !tokens.slice(0, comma).some(({ key }) => /\d/.test(key));
  if (isPair && comma < 4 && tokens[comma]) tokens[comma].key = "|";
  return partedByCharacter(tokens.slice(bullet)).flatMap((part, place) =>
    fieldsOfLine(part, place > 0 ? { ...setting, break: BREAK.line } : setting),
  );
}

/** The rows from `first` on that make one table, and the place of the line after it. */
function tableAt(lines: readonly Line[], first: number): { rows: Token[][][]; end: number } {
  const rows: Token[][][] = [];
  let end = first;
  for (let line = lines[end]; line && (end === first || !line.isAfterBlank); line = lines[++end]) {
    if (isRule(line)) continue;
    const cells = cellsOf(line.tokens);
    const isAnother = rows[0] && (cells.length !== rows[0].length || (rows.length > 1 && isHeadings(cells)));
    if (!isInTable(line) || isAnother) break;
    rows.push(cells);
  }
  return { rows, end };
}

export function fieldsOfText(text: string, offset: number, firstLine: number): Field[] {
  const lines = unwrapped(linesOf(text, offset, firstLine));
  const runs: Field[][] = [];
  for (let place = 0, isAfterRule = false; place < lines.length; ) {
    const [line, below] = [lines[place], lines[place + 1]];
    if (!line) break;
    const isRuled = below && isRule(below) && isInTable(below);
    const isTable =
      !isRule(line) &&
      isInTable(line) &&
      (isRuled || isMark(line.tokens[0], "|") || isHeadings(cellsOf(line.tokens)));
    const table = isTable ? tableAt(lines, place) : undefined;
    if (table) runs.push(fieldsOfTable(table.rows));
    else if (!isRule(line)) runs.push(fieldsOf(line, below, isAfterRule));
    isAfterRule = isRule(line);
    place = table?.end ?? place + 1;
  }
  return runs.flat();
}
