import { readingsOfDate, writeDate } from "../../campaign/basics/dates.js";
import type { CardDraft } from "../card-draft.js";
import type { FileTally } from "../house-tallies.js";
import { excerpt } from "../remarks.js";
import { claim, isMark, partedAt, type Token, textOf, trimmed } from "./tokens.js";

function valueIn(tally: FileTally, tokens: readonly Token[]): number | string | undefined {
  const text = textOf(tokens);
  if (!tally.isDate) return /^\d{1,6}$|^1000000$/.test(text) ? Number(text) : undefined;
  const [day, other] = readingsOfDate(text);
  return day === undefined || other !== undefined ? undefined : writeDate(day);
}

/** Reads "4", "Pilot 4, Medical 3" or "Pilot 183-1105". */
export function takeTallies(
  card: CardDraft,
  where: string,
  tally: FileTally,
  tokens: readonly Token[],
): void {
  const items = partedAt(tokens, (token) => isMark(token, ",;•")).map((item) => trimmed(item, "-."));
  for (const item of items.filter(({ length }) => length > 0)) {
    const end = tally.byTrait ? item.findLastIndex(({ kind }) => kind === "number") + 1 : 1;
    const from = Math.max(0, end - (tally.isDate ? 3 : 1));
    const name = item.slice(0, from).filter(({ key }) => key !== "until");
    const [trait, value] = [
      textOf(trimmed(name, isMark(item[end], ")") ? "-:=(" : "-:=")),
      valueIn(tally, item.slice(from, end)),
    ];
    const example = tally.byTrait ? `Pilot ${tally.isDate ? "183-1105" : 2}` : "4";
    if (value !== undefined && tally.byTrait === (trait !== "")) {
      claim(item.slice(0, end), "other");
      card.addTally(tally, value, trait || undefined);
    } else if (!/^(?:0|none|no)$/i.test(textOf(item)))
      card.flag(
        where,
        `${excerpt(textOf(item))} is left out. ${tally.heading} is written as in "${tally.heading}: ${example}".`,
      );
  }
}
