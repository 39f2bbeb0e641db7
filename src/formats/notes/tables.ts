import { isAttribute } from "../../campaign/basics/attributes.js";
import { couldNameColumn, givesScores, type Topic, topicOf } from "../topics.js";
import { BREAK, type Field, fieldOf, fieldsOfLine, labelledBy, type Setting } from "./fields.js";
import { inBrackets, isMark, markBefore, partedAt, type Token, textOf } from "./tokens.js";
import { isListed } from "./words.js";

// Tables drawn with bars, as in Markdown or a generator's boxes, unfolded into fields.

const MOST_COLUMNS = 250;

type Row = readonly Token[][];

const cell = (strength: number): Setting => ({ shape: "cell", depth: 0, break: strength });
const topicsOf = (row: Row): (Topic | undefined)[] => row.map((tokens) => topicOf(textOf(tokens)));
const isOneScore = (topic: Topic | undefined): boolean => isAttribute(topic ?? "");

const givesUpp = (topics: readonly (Topic | undefined)[]): boolean =>
  topics.includes("upp") || topics.filter(givesScores).length > 5;

export function cellsOf(tokens: readonly Token[]): Token[][] {
  // Two bars with nothing between them are one token.
  const bars = tokens.flatMap((token) =>
    isMark(token, "|") ? Array.from(token.text, () => token) : [token],
  );
  const cells = partedAt(bars, (token) => isMark(token, "|"));
  if (cells.length > MOST_COLUMNS) return [[...tokens]];
  return cells.slice(Number(isMark(bars[0], "|")), isMark(bars.at(-1), "|") ? -1 : undefined);
}

export function isHeadings(row: Row): boolean {
  if (row.some((tokens) => tokens.length > 8 || tokens.some(({ kind }) => kind === "number"))) return false;
  const topics = topicsOf(row);
  const known = row.filter((tokens, column) => topics[column] ?? isListed(textOf(tokens)));
  const isOfSkills = topics[0] === "skills" && !row[1]?.some(({ key }) => /\d/.test(key));
  return (
    isOfSkills || (known.length > 1 && 2 * known.length >= row.filter(({ length }) => length > 0).length)
  );
}

/** "Skill | Speciality | Level | Notes", perhaps several times side by side. */
function skillsInRow(topics: readonly (Topic | undefined)[], row: Row): Field[] {
  const starts = [...topics.keys()].filter(
    (column) => topics[column] === topics[0] || topics[column] === "skills",
  );
  return starts.flatMap((start, place) => {
    const own = [...topics.keys()].slice(start + 1, starts[place + 1]);
    const under = (topic: Topic): Token[] | undefined =>
      row[own.find((column) => topics[column] === topic) ?? -1];
    const [name = [], speciality = []] = [row[start], under("speciality")];
    const level =
      under("level") ?? own.map((column) => row[column]).find((some) => some?.[0]?.kind === "number");
    const narrowed = speciality.some(({ kind }) => kind === "word") ? inBrackets(speciality) : [];
    const tokens = [...name, ...narrowed, ...(level?.[0] ? [markBefore(level[0], ":"), ...level] : [])];
    return name.length > 0 ? { ...cell(BREAK.line), topic: "skills" as const, label: [], tokens } : [];
  });
}

/** The name comes first, since the rest are read as following it. */
function record(headings: Row, topics: readonly (Topic | undefined)[], row: Row): Field[] {
  const fields = row.flatMap((tokens, column) =>
    tokens.length > 0
      ? fieldOf(headings[column] ?? [], tokens, cell(BREAK.none), labelledBy(headings[column] ?? []))
      : [],
  );
  const names = fields.filter(({ topic }) => topic === "name" || topic === "given");
  const isCharacter = names.length > 0 && givesUpp(topics);
  const ordered = [...names, ...fields.filter((field) => !names.includes(field))];
  return ordered.map((field, place) =>
    place > 0 ? field : { ...field, break: isCharacter ? BREAK.record : BREAK.line },
  );
}

/** A row of a table without headings reads from left to right. */
function plainRow(row: Row): Field[] {
  const tokens = row.flatMap((some) => (some[0] ? [markBefore(some[0], "|"), ...some] : []));
  return fieldsOfLine(tokens.slice(1), cell(BREAK.line));
}

export function fieldsOfTable([headings = [], ...rows]: readonly Row[]): Field[] {
  const topics = topicsOf(headings);
  const labels = rows.map(([label = []]) => label);
  const hasColumnEach = headings.length > 2 && !isHeadings(headings) && givesUpp(topicsOf(labels));
  const isOfValues =
    topics.slice(1).includes("level") || headings.some(([first]) => first?.kind === "number");
  const isNamesRow = topics[0] === "name" || topics[0] === "upp" || headings[0]?.length === 0;
  const isSkillGrid =
    topics[0] === "skills" &&
    headings.length > 2 &&
    headings.slice(1).every((name) => couldNameColumn(textOf(name)));
  if (!isOfValues && ((hasColumnEach && isNamesRow) || isSkillGrid))
    return headings.slice(1).flatMap((name, column) => [
      { ...cell(BREAK.record), topic: "name" as const, label: [], tokens: name },
      ...record(
        labels,
        [],
        rows.map((row) => row[column + 1] ?? []),
      ),
    ]);
  if (!isHeadings(headings) || rows.length === 0) return [headings, ...rows].flatMap(plainRow);
  const hasLevels = topics.includes("level") && !topics.some(isOneScore);
  if (
    (topics[0] === "skills" && (hasLevels || !(topics.includes("belongings") || givesUpp(topics)))) ||
    (topics[0] === "name" && hasLevels)
  )
    return rows.flatMap((row) => skillsInRow(topics, row));
  return hasLevels ? rows.flatMap(plainRow) : rows.flatMap((row) => record(headings, topics, row));
}
