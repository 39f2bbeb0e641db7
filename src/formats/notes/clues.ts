import type { FileRules } from "../file-rules.js";
import { type Clue, ENOUGH, weigh } from "./evidence.js";
import { bareAgeIn, type Fact, factsIn } from "./facts.js";
import { BREAK, type Field, subjectOf } from "./fields.js";
import { type Name, nameIn } from "./names.js";
import { type Mention, mentionsIn } from "./skills.js";
import { claim, isMark, type Token, textOf, trimmed } from "./tokens.js";
import { scoreSetsIn, type Upp, uppsIn } from "./upps.js";
import { hasSpecialities } from "./words.js";

/** A field, with all that it may be saying. */
export interface Place {
  field: Field;
  /** Fields of one line, or of one row of a table, share this. */
  row: number;
  facts: Clue<Fact>[];
  upps: Clue<Upp>[];
  mentions: Mention[];
  name?: Clue<Name>;
}

/** How much a skill's surroundings speak for it. */
export function supportFor({ field }: Place): number {
  const subject = subjectOf(field);
  return weigh(
    [subject === "skills", 4],
    [field.isPast, -7],
    [subject === "other" || subject === "status", -4],
    [subject === "weapons", -3],
    [subject === "belongings", -6],
    [subject === "notes", -8],
    [field.shape === "heading" && subject !== "skills", -3],
    [field.shape === "data" && subject !== "skills", -3],
  );
}

export const listsSkills = (place: Place): boolean =>
  place.mentions.some(({ level, weight }) => level !== undefined && weight + supportFor(place) >= ENOUGH);

const hasAge = ({ facts }: Place): boolean =>
  facts.some(({ value, weight }) => value.age !== undefined && weight >= ENOUGH);

export function rowsOf(places: readonly Place[]): Place[][] {
  const rows: Place[][] = [];
  for (const place of places) {
    if (rows.at(-1)?.[0]?.row === place.row) rows.at(-1)?.push(place);
    else rows.push([place]);
  }
  return rows;
}

/** A skill that is written alone, with others indented or bulleted below it, has those as its specialities. */
function findMentions(places: readonly Place[]): void {
  let broad: { name: string; field: Field } | undefined;
  for (const place of places) {
    const { field } = place;
    const { topic, tokens, shape, depth } = field;
    const opensList = broad?.field.shape === "heading" || isMark(broad?.field.tokens[0], "[");
    const isBelow =
      broad &&
      shape !== "heading" &&
      !topic &&
      (opensList ? shape === "bullet" : depth > broad.field.depth && shape !== "text");
    if (!isBelow) broad = undefined;
    const isAbout =
      subjectOf(field) === "tally" ||
      topic === "remark" ||
      topic === "player" ||
      (tokens[0]?.kind === "quoted" && topic === "name");
    const isOfSkills = subjectOf(field) === "skills";
    const isProse = tokens.length > 6 && !isOfSkills && !tokens.some(({ key }) => /[\d½]/.test(key));
    place.mentions = isAbout || isProse ? [] : mentionsIn(tokens, { isOfSkills, broad: broad?.name });
    const [first, second] = place.mentions;
    const name = first?.level === undefined ? textOf(trimmed(tokens, "[]:")) : first.name;
    if (broad || second || !hasSpecialities(name)) continue;
    broad = { name, field };
    if (first && first.level === undefined) place.mentions = [{ ...first, name, isHeading: true }];
  }
}

/** An age or skills on its line vouch for a UPP that could be a mere number. */
function findUpps(places: readonly Place[], rows: readonly Place[][]): void {
  for (const clue of scoreSetsIn(places.map(({ field }) => field))) {
    claim(clue.tokens, "unused");
    if (clue.weight >= ENOUGH) places[clue.at]?.upps.push(clue);
  }
  let at = 0;
  for (const [number, row] of rows.entries()) {
    const isAged = row.some(hasAge);
    const listsAny = (some: readonly Place[] = []): boolean =>
      some.some(({ field }) =>
        mentionsIn(field.tokens.slice(0, 200)).some(
          ({ level, weight }) => level !== undefined && weight >= 4,
        ),
      );
    for (const { field, upps } of row) {
      const clues = uppsIn(field, at++);
      const isListing = clues.length > 0 && listsAny(row.slice(0, 9));
      for (const clue of clues) {
        const endsLine =
          !clue.value.upp && clue.tokens.at(-1) === field.tokens.at(-1) && field.tokens.length < 9;
        clue.weight += weigh(
          [isAged, 3],
          [isListing || (endsLine && listsAny(rows[number + 1]?.slice(0, 9))), 2],
        );
        if (clue.weight < ENOUGH) continue;
        claim([...clue.tokens, ...(clue.value.psi ? [clue.value.psi] : [])], "unused");
        upps.push(clue);
      }
    }
  }
}

function findNames(row: readonly Place[], firstAt: number): void {
  const [upp] = row.flatMap(({ upps }) => upps);
  for (const [offset, place] of row.entries()) {
    const { field, mentions } = place;
    // Before a UPP stands a name, be it "Gunner 2".
    const isFirst = ({ tokens: [first] }: Mention): boolean =>
      first === field.tokens[0] && (first?.start ?? 0) < (upp?.tokens[0]?.start ?? 0);
    if (upp && offset === 0 && field.topic !== "skills" && mentions[0] && isFirst(mentions[0]))
      mentions.shift();
    const skills = mentions.filter(
      ({ level, weight }) => level !== undefined && weight + supportFor(place) >= ENOUGH,
    );
    const taken = new Set<Token>(
      field.topic === "name" && skills[0]?.tokens[0] === field.tokens[0]
        ? []
        : skills.flatMap(({ tokens }) => tokens),
    );
    place.name = nameIn(field, firstAt + offset, taken, upp?.tokens[0]);
  }
}

/** Each kind of clue is looked for among the tokens that the surer kinds have left. */
export function cluesIn(fields: readonly Field[], rules: FileRules): Place[] {
  let row = 0;
  const places = fields.map((field, at): Place => {
    row += Number(field.break > BREAK.none);
    return { field, row, facts: factsIn(field, at, rules), upps: [], mentions: [] };
  });
  const rows = rowsOf(places);
  findUpps(places, rows);
  for (const [at, place] of places.entries()) {
    const age =
      place.upps.length > 0 && !hasAge(place) && place.field.shape !== "data" && bareAgeIn(place.field, at);
    if (age) place.facts.push(age);
  }
  findMentions(places);
  let at = 0;
  for (const some of rows) {
    findNames(some, at);
    at += some.length;
  }
  return places;
}
