import { type Attribute, attributeNamed, isAttribute } from "../campaign/basics/attributes.js";
import { RULEBOOK } from "../rules.js";
import { type FileTally, findHouseTally } from "./house-tallies.js";

// What a label, a heading, a key or a column announces, in lower case and without punctuation.

const LABELS = {
  name: "(?:(?:character|char|pc|npc|full|traveller s?) ?)?name|character|pc|traveller|nom|nombre|nome",
  given: "(?:first|given|fore) ?name",
  family: "(?:last|family|sur) ?name",
  player: "player(?: ?name)?|played by",
  upp: "(?:(?:current|final|core|primary|base) )?(?:upp|characteristics?|attributes?|attribs|attrs|chars|stat(?:istic)?s?|abilit(?:y scores|ies)|scores)|universal personality profile",
  further: "further(?: attributes?)?",
  age: "(?:(?:current|final) )?age(?: years)?",
  birthday: "birth ?(?:day|date)|born|date of birth",
  status: "status|fate",
  dead: "(?:is )?(?:dead|deceased|died)",
  alive: "(?:is )?(?:alive|living)",
  npc: "(?:is )?npcs?",
  history:
    "(?:(?:service|career|prior|character|generation|personal) )?(?:history|log)|(?:service|career) record|(?:life )?events?|timeline|life ?path|term \\d+(?: .*)?|(?:first|second|third|fourth|fifth|sixth|seventh|\\d+(?:st|nd|rd|th)) term|term (?:details|summary|log)|skills? (?:gained|learned|rolls?|tables?)|(?:.* )?(?:enlistment|initial|starting|original|rolled|previous)(?: .*)?",
  skills:
    "(?:\\w+ ){0,2}skills(?: (?:and )?\\w+)?|skill(?: (?:list|levels|name|set)| ?\\d+)?|(?:skills? )?(?:at )?(?:level|lvl) ?\\d\\d?(?: skills)?|skillsaves|expertise|proficiencies|competenc(?:i?es)",
  level: "(?:skill ?)?(?:level|lvl|lv)|value|score|rating",
  speciality: "speciali?t(?:y|ies)|speciali[sz]ations?|specs?|knowledges|subskills|cascade",
  weapons: "weapons?",
  belongings:
    "(?:\\w+ )?(?:possessions|equipment|gear|inventory|belongings|benefits)(?: .*)?|items|stuff|holdings|muster(?:ing)? out(?: .*)?|armou?r|cash(?: on hand)?|money|credits|funds|finances?|assets|pension|debts?|ships?|attacks|augments",
  notes:
    "notes?|goals?|wants|wish ?list|contacts?|allies|enemies|rivals|connections|relationships|family|spouse|wife|husband|mother|father|parents|children|siblings|patrons?|advancement|training|personality|appearance|backstory|hooks?|secrets?",
  other:
    "(?:\\w+ )?careers?(?: path)?|service|branch|assignment|rank|title|role|occupation|terms?(?: served)?|(?:\\w+ ?)?world|species|race|sex|gender|height|weight|description|background|bio(?:graphy)?|identity|profile|overview|summary|details|traits|psionics?|\\w+ (?:name|age)|tags|aliases|(?:random )?seed|id",
  /** Written by Boxcars' exports. Nothing on such a line is read. */
  remark: "not carried over",
};

type Labelled = keyof typeof LABELS;
export type Topic = Labelled | Attribute | "tally";

const LABELLED = Object.keys(LABELS).filter((key): key is Labelled => key in LABELS);
const ANY_LABEL = new RegExp(`^(?:${LABELLED.map((topic) => `(${LABELS[topic]})`).join("|")})$`);
const OTHER_SPELLINGS = new Map<string, Attribute>([
  ["intellect", "INT"],
  ...["social", "social status", "cha", "chr", "charisma", "caste"].map((word) => [word, "SOC"] as const),
]);

function wordsOf(label: string): string {
  return label
    .slice(0, 80)
    .replace(/\(.*\)/, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Takes words in lower case, as editions and generators spell an attribute. */
export function attributeSpelt(words: string): Attribute | undefined {
  return (
    OTHER_SPELLINGS.get(words) ??
    (/^(?:str|dex|end|int|edu|soc)/.test(words) ? attributeNamed(words) : undefined)
  );
}

export function tallyHeaded(label: string): FileTally | undefined {
  const words = wordsOf(label);
  return RULEBOOK.tallies.find(({ headings }) => headings.test(words)) ?? findHouseTally(label);
}

export function topicOf(label: string): Topic | undefined {
  const words = wordsOf(label);
  const match = ANY_LABEL.exec(words);
  return (
    attributeSpelt(words) ??
    (tallyHeaded(label) && "tally") ??
    LABELLED[match?.slice(1).findIndex(Boolean) ?? -1]
  );
}

export const givesScores = (topic: Topic | undefined): boolean => topic === "upp" || isAttribute(topic ?? "");

/** They head the columns of one character's figures. */
const FIGURES = /^(?:dm|mod\w*|bonus|base|current|max\w*|total|wounded|damage)\b/i;

/** Whether a heading could be a character's name, in a table with a column for each. */
export const couldNameColumn = (heading: string): boolean =>
  /^\D*\p{L}\D*$/u.test(heading.slice(0, 80)) && !topicOf(heading) && !FIGURES.test(heading);
