import { type PlainLine, plainLines } from "./markdown.js";
import { isScoresOnly, type UppMatch, uppsIn } from "./upps.js";

/** What a label or a heading announces. */
export type Topic = "name" | "player" | "status" | "skills" | "belongings" | "history" | "stats" | "other";

export interface Line extends PlainLine {
  /** Given when the line had a label, which `text` no longer holds. */
  topic?: Topic;
  upps: UppMatch[];
}

const LABELS: Record<Topic, string> = {
  name: "(?:character |full )?name|character",
  player: "player(?: name)?|played by",
  status: "status",
  skills: "(?:final |current )?skills(?: (?:and|&) \\w+)?|skill list",
  belongings:
    "possessions|equipment|gear|inventory|belongings|benefits|muster(?:ing)?[ -]out(?: benefits)?|weapons|armou?r|cash|money|credits|assets|ship",
  history: "(?:service |career |prior |character )?(?:history|record)|(?:life )?events|log|term \\d{1,2}",
  stats: "characteristics|attributes|stat(?:istic)?s|identity|profile",
  other:
    "advancement|careers?|service|branch|rank|terms(?: served)?|home ?world|species|race|sex|gender|notes?|description|background|bio(?:graphy)?|contacts?|allies|enemies|patrons?|goals?|wants|wish ?list",
};

const TOPICS = Object.keys(LABELS).filter((key): key is Topic => key in LABELS);
const EACH_LABEL = TOPICS.map((topic) => `(${LABELS[topic]})`).join("|");
const LEADING_LABEL = new RegExp(`^(?:${EACH_LABEL})(?: ?\\([^()]{0,30}\\))?(?: ?: ?|$)`, "i");
// Inside a line only the plainest labels count, and not where they finish a longer one such as "Ship name:".
const BEFORE_LABEL =
  / (?<!(?:character|full|player|ship|final|current|level \d|social|psionic|out) )(?=(?:name|player|status|skills|possessions|equipment|gear|benefits|cash|careers?|rank|terms|homeworld|notes) ?:)/i;

/** A sheet may give each score a line of its own. */
function joinScores(lines: readonly PlainLine[]): PlainLine[] {
  const joined: PlainLine[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (last && isScoresOnly(line.text) && isScoresOnly(last.text) && uppsIn(last.text).length === 0)
      last.text += ` ${line.text}`;
    else joined.push({ ...line });
  }
  return joined;
}

/** Several characters on one line are parted after the last semicolon or skill between their UPPs. */
function partCharacters(text: string): string[] {
  const upps = uppsIn(text);
  const cuts = upps.flatMap(({ end }, index) => {
    const between = text.slice(end, upps[index + 1]?.start ?? end);
    const boundary = [...between.matchAll(/;|\p{Pd}\d{1,2}\b[.,]?/gu)].at(-1);
    return boundary ? [end + boundary.index + boundary[0].length] : [];
  });
  return [0, ...cuts].map((from, index) => text.slice(from, cuts[index]).trim());
}

function labelled(line: PlainLine): Line {
  const label = LEADING_LABEL.exec(line.text);
  // Front matter puts a value in quotes or brackets.
  const text = label ? line.text.slice(label[0].length).replace(/^"([^"]*)"$|^\[(.*)\]$/, "$1$2") : line.text;
  const topic = label ? TOPICS[label.slice(1).findIndex(Boolean)] : undefined;
  return { ...line, text, topic, upps: uppsIn(text) };
}

/** The text as lines that each speak of one thing. An empty one without a topic parts two paragraphs. */
export function linesOf(text: string): Line[] {
  return joinScores(plainLines(text)).flatMap((line) =>
    line.text
      .split(BEFORE_LABEL)
      .flatMap(partCharacters)
      .map((part) => labelled({ ...line, text: part })),
  );
}

export function isBlank({ text, topic }: Line): boolean {
  return text === "" && topic === undefined;
}

/** The topic that each line falls under. */
export function topicsOf(lines: readonly Line[]): (Topic | undefined)[] {
  let section: Topic | undefined;
  let hasBegun = false;
  let underHeading = false;
  return lines.map((line) => {
    if (line.topic || line.heading) {
      const isPassing =
        line.text !== "" && line.topic !== "skills" && line.topic !== "history" && !line.heading;
      // A label with its value, such as "Rank: Captain", leaves the section around it standing.
      if (isPassing && (line.topic !== "belongings" || section === "history")) return line.topic;
      // A history's own subheadings, such as "First term", do not end it.
      if (section === "history" && !line.topic && /\bterm\b/i.test(line.text)) return section;
      [section, hasBegun, underHeading] = [line.topic, line.text !== "", line.heading === true];
    } else if (!isBlank(line)) hasBegun = true;
    else if (hasBegun && !underHeading && section !== "history") section = undefined;
    return section;
  });
}
