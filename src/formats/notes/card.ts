import { readUpp, UPP_PATTERN } from "../../campaign/basics/attributes.js";
import { LIMITS } from "../../campaign/basics/limits.js";
import { CardDraft } from "../card-draft.js";
import type { FileRules } from "../file-rules.js";
import { excerpt } from "../remarks.js";
import { holdsSurname } from "../surnames.js";
import { tallyHeaded } from "../topics.js";
import type { Place } from "./clues.js";
import { listsSkills } from "./clues.js";
import { type Clue, ENOUGH, weightiest } from "./evidence.js";
import type { Fact } from "./facts.js";
import { doubtOf } from "./facts.js";
import type { Field } from "./fields.js";
import { takeSkills } from "./held-skills.js";
import { placeInSections } from "./sections.js";
import type { Sheet } from "./sheets.js";
import { piecesOf } from "./source.js";
import { takeTallies } from "./tally-lists.js";
import { claim, type Token, textOf } from "./tokens.js";

const ALIVE = { label: "They are alive", status: "active" } as const;

const lineOf = ({ tokens }: { tokens: readonly Token[] }): string => `line ${tokens.at(-1)?.line}`;
const quoted = ({ tokens }: { tokens: readonly Token[] }): string => excerpt(textOf(tokens));

function takeUpp(card: CardDraft, { upps, start }: Sheet, places: readonly Place[]): void {
  const whole = upps.filter(({ value }) => value.upp);
  // Of two that are written alike, the one that leads to the skills is where the character stands now.
  const skillsAt = start + places.findIndex(listsSkills);
  const leading = whole.filter(({ at }) => at <= skillsAt);
  const best = weightiest([...leading.toReversed(), ...whole.toReversed()]) ?? weightiest(upps);
  const { upp, meant, psi, form } = best?.value ?? {};
  if (!best) card.flag(card.where, "No UPP was found for this character.");
  else if (!upp) {
    const fault = form === "scores" ? "does not give all six attributes" : "is not a UPP of six digits";
    const written = excerpt(textOf(best.tokens.filter(({ key }) => key !== "upp")));
    card.flag(
      lineOf(best),
      `${written} ${fault}.`,
      meant ? { label: `Make it ${meant}`, upp: meant } : undefined,
    );
  }
  card.facts.upp = upp ?? "";
  for (const clue of upps) {
    const other = clue.value.upp;
    if (other === upp) claim(clue.tokens, "upp");
    else if (other && !places[clue.at - start]?.field.isPast)
      card.flag(lineOf(clue), `This sheet also gives the UPP ${other}.`, {
        label: `Use ${other}`,
        upp: other,
      });
  }
  if (!psi || !UPP_PATTERN.test(psi.text.repeat(6))) return;
  card.addFurther(lineOf({ tokens: [psi] }), "PSI", readUpp(psi.text).STR);
  claim([psi], "upp");
}

function takeName(card: CardDraft, { names }: Sheet, places: readonly Place[]): void {
  const [best, ...others] = names;
  if (!best) return;
  const rank = others.find(({ value, at }) => value.isRank && value.form === "beside" && at === best.at + 1);
  const family =
    best.value.form === "label"
      ? places.find(({ field }) => field.topic === "family")?.field.tokens
      : undefined;
  const parts = [
    rank?.tokens ?? [],
    best.tokens,
    family && !holdsSurname(best.value.name, textOf(family)) ? family : [],
  ];
  claim(parts.flat(), "name");
  card.facts.name = best.value.name && parts.map(textOf).filter(Boolean).join(" ");
  const rival = others.find(
    ({ value }) =>
      !value.isRank &&
      value.name &&
      !card.facts.name.includes(value.name) &&
      !value.name.includes(best.value.name),
  );
  if (rival && best.value.form !== "label" && rival.weight > best.weight - 1.25)
    card.flag(lineOf(rival), `The name could also be ${quoted(rival)}.`, {
      label: "Use that name",
      name: rival.value.name,
    });
  else if (best.weight < 4.5)
    card.flag(lineOf(best), `${quoted(best)} is taken as the name, for want of a clearer one.`);
}

function takeFacts(card: CardDraft, { upps, names }: Sheet, places: readonly Place[]): void {
  const heads = new Set(
    [upps[0]?.at, names[0]?.at].map((at) => places.find(({ facts }) => facts[0]?.at === at)?.row),
  );
  const facts = places.flatMap(({ facts, row, field }) =>
    facts.map((clue) => ({
      ...clue,
      isHead: heads.has(row),
      weight: clue.weight + Number(heads.has(row)) - doubtOf(clue.value, field),
    })),
  );
  function likeliest(key: keyof Fact, least = ENOUGH): (Clue<Fact> & { isHead: boolean }) | undefined {
    const best = weightiest(facts.filter(({ value, weight }) => value[key] !== undefined && weight >= least));
    if (best) claim(best.tokens, key === "age" ? "age" : "other");
    return best;
  }
  const [age, birthday, status, npc] = [
    likeliest("age"),
    likeliest("birthday"),
    likeliest("status"),
    likeliest("npc", 6),
  ];
  Object.assign(card.facts, age?.value, birthday?.value, status?.value, npc?.value);
  if (age && age.weight < 4)
    card.flag(lineOf(age), `The ${age.value.age} is taken as the age.`, {
      label: "Leave the age unknown",
      age: null,
    });
  const doubtful = age ? undefined : facts.findLast(({ value }) => value.age !== undefined);
  if (doubtful)
    card.flag(lineOf(doubtful), `${quoted(doubtful)} may be another's age, or an earlier one.`, {
      label: `Make the age ${doubtful.value.age}`,
      age: doubtful.value.age,
    });
  if (status && status.weight < 6)
    card.flag(lineOf(status), `${quoted(status)} is taken to mean that this character is dead.`, ALIVE);
  for (const clue of facts) {
    if (clue.value.further && clue.weight >= ENOUGH) {
      card.addFurther(lineOf(clue), ...clue.value.further);
      claim(clue.tokens, "upp");
    }
    const [heading = "", points] = clue.value.points ?? [];
    const tally = tallyHeaded(heading);
    if (!tally || points === undefined || clue.weight < ENOUGH) continue;
    if (tally.byTrait) card.flag(lineOf(clue), `${quoted(clue)} names no trait, and is left out.`);
    else card.addTally(tally, points);
    claim(clue.tokens, tally.byTrait ? "unused" : "other");
  }
}

function takeGroup(card: CardDraft, group: Field["group"]): void {
  if (group === "npc") card.facts.npc = true;
  if (group !== "dead" || card.facts.status === "dead") return;
  card.facts.status = "dead";
  card.flag(card.where, "The heading above is taken to mean that this character is dead.", ALIVE);
}

function takeLabelled(card: CardDraft, places: readonly Place[]): void {
  let heading = "";
  for (const { field } of places) {
    const { topic, under, label, tokens } = field;
    if (topic === "tally") heading = textOf(label);
    const tally = (topic ?? under) === "tally" && !field.isPast ? tallyHeaded(heading) : undefined;
    if (tally) takeTallies(card, lineOf(field), tally, tokens);
    if (topic === "player" && tokens.length > 0 && card.facts.player === undefined) {
      card.facts.player = [...textOf(tokens)].slice(0, LIMITS.nameLength).join("").trim();
      claim(tokens, "other");
    }
    const isUsed =
      topic === "skills" || topic === "upp" || tokens.some(({ role }) => role && role !== "unused");
    if (isUsed) claim(label, "other");
  }
}

/** Weighs the clues on one sheet. */
export function cardOf(text: string, sheet: Sheet, places: readonly Place[], rules: FileRules): CardDraft {
  const group = places[(sheet.upps[0]?.at ?? sheet.start) - sheet.start]?.field.group;
  // Sections that the sheet above left open end here.
  placeInSections(places.map(({ field }) => field));
  const tokens = places.flatMap(({ field }) => [...field.label, ...field.tokens]);
  const card = new CardDraft(
    lineOf(sheet.upps[0] ?? sheet.names[0] ?? { tokens: tokens.slice(0, 1) }),
    rules,
  );
  takeUpp(card, sheet, places);
  takeName(card, sheet, places);
  takeFacts(card, sheet, places);
  takeGroup(card, group);
  takeSkills(card, places, (line) => `line ${line}`);
  takeLabelled(card, places);
  card.source = piecesOf(text, tokens);
  return card;
}
