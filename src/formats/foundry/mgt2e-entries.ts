import { lettersOf, type SkillList } from "../../campaign/basics/skills.js";
import { editionCalled } from "../../engine/rulebook.js";
import { RULEBOOK } from "../../rules.js";
import { isNode, type Node, nodeAt, numberAt, openNode, systemOf, textAt } from "./json.js";

/** mgt2e plays this edition, whichever the campaign plays. */
export const NATIVE = editionCalled(RULEBOOK, "mongoose2");

/** A skill or speciality in the actor's JSON. The actor lists all of them, including untrained ones. */
export interface Entry {
  /** As the campaign spells it. */
  name: string;
  /** Equal for every spelling that mgt2e's edition takes for this skill. */
  key: string;
  node: Node;
  parent?: Entry;
}

const MISSPELT_IDS = new Map([
  ["vetinary", "veterinary"],
  ["linquistics", "linguistics"],
  ["psycology", "psychology"],
]);

/** "smallCraft" is "small craft". A skill that a user added has a label. */
function labelOf(id: string, node: Node): string {
  return (
    textAt(node, "label").trim() ||
    (MISSPELT_IDS.get(id) ?? id.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`))
  );
}

export function childrenOf(node: Node | undefined): [string, Node][] {
  return Object.entries(node ?? {}).flatMap(([id, child]): [string, Node][] =>
    isNode(child) && id !== "untrained" ? [[id, child]] : [],
  );
}

export function listEntries(actor: Node, list: SkillList): Entry[] {
  return childrenOf(nodeAt(systemOf(actor), "skills")).flatMap(([id, node]) => {
    const label = labelOf(id, node);
    const name = list.spell(node.label ? label : label.charAt(0).toUpperCase() + label.slice(1));
    const parent = { name, key: NATIVE.skills.keyOf(label), node };
    const specialities = childrenOf(nodeAt(node, "specialities")).map(([id, node]) => ({
      name: list.spell(`${name} (${labelOf(id, node)})`),
      key: NATIVE.skills.keyOf(`${label} (${labelOf(id, node)})`),
      node,
      parent,
    }));
    return [parent, ...specialities];
  });
}

/** Returns the level at which an entry is held. A speciality at 0 is held only if it is marked as trained. */
export function levelIn({ node, parent }: Entry, list: SkillList): number | undefined {
  const level = numberAt(node, "value") ?? 0;
  if ((parent?.node ?? node).trained !== true || level < 0) return undefined;
  if (!parent || node.trained === true) return level;
  // Where a skill is no group, its level already covers all of its specialities.
  const isCovered = !list.isGroup(parent.name) && level === numberAt(parent.node, "value");
  return level > 0 && !isCovered ? level : undefined;
}

/** Adds an untrained entry: as a speciality if the actor has its group, and otherwise as a skill. */
export function addEntry(actor: Node, entries: readonly Entry[], name: string, attribute: string): Entry {
  const [, outer = "", inner = name] = /^([^()]+)\((.+)\)$/.exec(name) ?? [];
  const parent = entries.find(
    ({ key, node }) => key === NATIVE.skills.keyOf(outer) && nodeAt(node, "specialities"),
  );
  const siblings = parent ? openNode(parent.node, "specialities") : openNode(systemOf(actor) ?? {}, "skills");
  const label = parent ? inner : name;
  let id = lettersOf(label).replace(/[^a-z0-9]/g, "") || "skill";
  while (id in siblings || id === "untrained") id += "x";
  const node = { id, label, ...(!parent && { default: attribute }), value: 0, trained: false };
  siblings[id] = node;
  return { name, key: NATIVE.skills.keyOf(name), node, parent };
}
