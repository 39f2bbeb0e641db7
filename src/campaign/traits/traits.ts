import { sum } from "../../dice/dice.js";
import { ATTRIBUTES, attributeNamed, FULL_NAMES, HIGHEST_SCORE, isAttribute } from "../basics/attributes.js";
import { writeDate } from "../basics/dates.js";
import { LIMITS } from "../basics/limits.js";
import { nameKey, nearest, tidy } from "../basics/names.js";
import { refuse } from "../basics/refusal.js";
import type { Turn } from "../contract/turn.js";
import { defineCharacterEvent, defineEvent, stored } from "../state/events.js";
import type { Settings } from "../state/extensions.js";
import { everyone } from "../state/party.js";
import type { Character, State, Trait } from "../state/state.js";

/** The parts of a character that the limits on raising a trait depend on. */
export type Traits = Pick<Character, "name" | "attributes" | "skills" | "training">;

/**
 * Remembers a skill's spelling under its exact key and its loose key. The first spelling to use a key keeps it, so a
 * name never changes its meaning within a campaign.
 */
export function noteSpelling({ edition, spellings }: State, skill: Trait): void {
  for (const key of [nameKey(skill), `~${edition.skills.keyOf(skill)}`])
    if (!spellings.has(key)) spellings.set(key, skill);
}

const skillSpelled = defineEvent("skill.spelled", { skill: stored.text }, (state, { skill }) =>
  noteSpelling(state, skill),
);

export const traitSet = defineCharacterEvent(
  "trait.set",
  { trait: stored.text, level: stored.count },
  (character, event) => putLevel(character, event.trait, event.level),
);

export const TRAIT_EVENTS = [skillSpelled, traitSet];

export function traitNamed(state: State, written: string): Trait {
  const { edition, spellings } = state;
  return (
    attributeNamed(written) ??
    spellings.get(nameKey(written)) ??
    edition.skills.find(written) ??
    spellings.get(`~${edition.skills.keyOf(written)}`) ??
    tidy(written)
  );
}

const PSIONICS = /^(?:psi|psr|psionics?(?: strength)?)$/i;

/** Recognises an attribute that is misspelt, or that is written under another edition's name. */
function attributeMeant(written: string): string | undefined {
  return (
    attributeNamed(nearest(written, Object.values(FULL_NAMES)) ?? "") ??
    (/^(?:intellect|social status)$/i.test(tidy(written))
      ? attributeNamed(written.trim().slice(0, 3))
      : undefined)
  );
}

function cautionOnNewSkill(turn: Turn, written: string): void {
  const takenAs = `"${tidy(written)}" is taken as a new skill, and not as`;
  const meant =
    attributeMeant(written) ?? turn.state.edition.skills.nearest(written) ?? nearest(written, ATTRIBUTES);
  if (PSIONICS.test(tidy(written))) turn.caution(`${takenAs} psionic strength, which Boxcars does not keep.`);
  else if (meant) turn.caution(`${takenAs} ${meant}.`, { written, meant });
}

/** Resolves a trait's name and records its spelling. Warns if a new skill looks like a typing mistake. */
export function enterTrait(turn: Turn, written: string): Trait {
  const { state, isByPlayer } = turn;
  const trait = traitNamed(state, written);
  const isInUse = (): boolean =>
    isByPlayer
      ? everyone(state).some(({ npc, skills }) => !npc && skills.has(trait))
      : state.spellings.has(nameKey(trait));
  const isNew = !isAttribute(trait) && !state.edition.skills.find(trait) && !isInUse();
  if (isNew) cautionOnNewSkill(turn, written);
  return spellTrait(turn, written);
}

/** Resolves a trait's name and records its spelling, with no warning. Unlisted skills are normal on a whole sheet. */
export function spellTrait(turn: Turn, written: string): Trait {
  const trait = traitNamed(turn.state, written);
  // Every use records the spelling, so that undoing the first use does not lose the spelling.
  if (!isAttribute(trait) && turn.state.edition.skills.find(trait) !== trait)
    turn.record(skillSpelled, { skill: trait });
  return trait;
}

/** Returns an attribute's score or a skill's level, or undefined if the character lacks the skill. */
export function levelOf(character: Traits, trait: Trait): number | undefined {
  return isAttribute(trait) ? character.attributes[trait] : character.skills.get(trait);
}

export function putLevel(character: Traits, trait: Trait, level: number): void {
  if (isAttribute(trait)) character.attributes[trait] = level;
  else character.skills.set(trait, level);
}

export function traitsHeld(character: Traits): Trait[] {
  return [...character.skills.keys(), ...ATTRIBUTES];
}

/** Returns the reason why no system may raise this trait now, or undefined if the trait may be raised. */
export function whyNotRaise(settings: Settings, character: Traits, trait: Trait): string | undefined {
  const { name, attributes, skills, training } = character;
  const highest = isAttribute(trait) ? settings.maxAttribute : settings.maxSkill;
  if ((levelOf(character, trait) ?? 0) >= highest)
    return `${trait} goes no higher than ${highest} in this campaign.`;
  if (settings.closedTraits.includes(trait)) return `${trait} is closed to improvement in this campaign.`;
  const trainingEnds = training.get(trait);
  if (trainingEnds !== undefined) return `${name} is training in ${trait} until ${writeDate(trainingEnds)}.`;
  if (isAttribute(trait)) return undefined;
  if (skills.size >= LIMITS.skills && !skills.has(trait))
    return `A character holds at most ${LIMITS.skills} skills.`;
  if (!settings.skillCap) return undefined;
  const levels = sum(skills.values()) + [...training.keys()].filter((other) => !isAttribute(other)).length;
  const cap = attributes.INT + attributes.EDU;
  return levels < cap ? undefined : `${name} has ${levels} skill levels, and INT + EDU allows ${cap}.`;
}

export function mustBeRaisable(state: State, character: Character, trait: Trait): void {
  const obstacle = whyNotRaise(state.settings, character, trait);
  if (obstacle) refuse("limit", obstacle);
}

/** Returns the level that a trait would have after some steps, kept within the range that a sheet can hold. */
export function shiftedLevel(character: Traits, trait: Trait, steps: number): number {
  const highest = isAttribute(trait) ? HIGHEST_SCORE : LIMITS.skillLevel;
  return Math.max(0, Math.min(highest, (levelOf(character, trait) ?? 0) + steps));
}

/** Raises or lowers a trait by some steps, and returns the new level. */
export function shiftTrait(turn: Turn, character: Character, trait: Trait, steps: number): number {
  const level = shiftedLevel(character, trait, steps);
  turn.record(traitSet, { character: character.id, trait, level });
  return level;
}
