import { lettersOf } from "../../campaign/basics/skills.js";
import { RULEBOOK } from "../../rules.js";

// Words that are evidence of what a piece of a sheet is.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** What is said of a character beside their name. */
export const RANKS = setOf(`
  ex former retired imperial interstellar service navy naval marine marines army scout scouts merchant merchants other
  pirate belter rogue noble doctor diplomat agent drifter scholar citizen entertainer mercenary barbarian hunter
  captain commander lieutenant lt ensign admiral commodore colonel major general brigadier sergeant corporal private
  trooper starman officer chief engineer navigator pilot medic gunner steward first second third fourth 1st 2nd 3rd 4th
  human male female m f man woman vilani solomani zhodani vargr aslan free trader rank terms term`);

/** What a page or a list of characters is called. */
export const TITLES = setOf(`
  character characters sheet sheets card record file data form personal traveller travellers crew party roster pc pcs
  npc npcs patrons player players pregenerated generated generator classic mongoose cepheus tas example sample the of`);

/** A heading with one of these stands over several characters. */
export const GROUPS = setOf("characters travellers crew party roster pcs npcs patrons players");

/** They make a sentence of what they stand in. */
export const PROSE = setOf(`
  learned learnt learns gained gains acquired received improved increased raised rolled got has had have was is are were
  the a an with to in at on for from by but who which that he she they his her their it its will would wants needs`);

/** They stand before a number that is no skill's level. */
export const COUNTED = setOf(`
  age term terms rank level lvl total cap tl type jump upp psi psr passage psg share shares page day year years session
  episode chapter book dm roll hits hp initiative damage x qty quantity fame seed version protection true false yes no none`);

export const MONEY = setOf(`
  cr mcr kcr credit credits cash savings funds money owes debt debts pension salary balance wealth bank bounty reward
  cost price pay posts`);

/** They tell of how things once were. */
export const PAST = setOf(`
  rolled initial starting original previous earlier was became becomes before enlistment`);

export const VESSELS = setOf("ship starship trader courier yacht seeker corsair vessel hull type");

export const KIN = setOf(
  "wife husband father mother brother sister son daughter family parents partner friend uncle spouse",
);

/** Skills under which an edition lists specialities, as `lettersOf` spells them. */
const BROAD_SKILLS = setOf(`
  aircraft animals art athletics bladecombat bowcombat drive electronics engineer engineering flyer guncombat gunner
  gunnery heavyweapons language languages melee meleecombat pilot profession science sciences lifescience lifesciences
  physicalscience physicalsciences socialscience socialsciences spacescience spacesciences seafarer tactics trade
  vehicle watercraft`);

/** Skills that sheets often have, although no edition here lists them. */
const UNLISTED_SKILLS = setOf(`
  astrogator driving investigation perception persuasion remoteoperations remoteops repair robotics sensors`);

/** A sheet is recognised alike in every campaign. Only the spelling of its skills depends on the campaign's edition. */
export const isListed = (name: string): boolean => RULEBOOK.editions.some(({ skills }) => skills.find(name));

export const hasSpecialities = (skill: string): boolean => BROAD_SKILLS.has(lettersOf(skill));

export function isFamiliar(name: string): boolean {
  const [broad = ""] = name.split("(");
  return isListed(name) || hasSpecialities(broad) || UNLISTED_SKILLS.has(lettersOf(broad));
}
