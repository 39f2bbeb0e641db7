import { FILE_SKILLS } from "../skills.js";
import { isNode, type Node, nodeAt, numberAt, setNumber, systemOf } from "./json.js";
import type { Layout, Skills } from "./layout.js";

/** A skill or speciality in the actor's JSON. The actor lists all of them, including untrained ones. */
interface SkillEntry {
  name: string;
  node: Node;
  parent?: SkillEntry;
}

/** "smallCraft" is "small craft". A skill that a user added has a label. */
function labelOf(id: string, { label }: Node): string {
  return typeof label === "string" && label.trim()
    ? label
    : id.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

function childrenOf(node: Node | undefined): [string, Node][] {
  return Object.entries(node ?? {}).flatMap(([id, child]): [string, Node][] =>
    isNode(child) && id !== "untrained" ? [[id, child]] : [],
  );
}

function listEntries(actor: Node): SkillEntry[] {
  return childrenOf(nodeAt(systemOf(actor), "skills")).flatMap(([id, node]) => {
    const label = labelOf(id, node);
    const parent = {
      name: FILE_SKILLS.spell(node.label ? label : label.charAt(0).toUpperCase() + label.slice(1)),
      node,
    };
    const specialities = childrenOf(nodeAt(node, "specialities"));
    return [
      parent,
      ...specialities.map(([id, node]) => ({ name: `${parent.name} (${labelOf(id, node)})`, node, parent })),
    ];
  });
}

/** A speciality at 0, or at the same level as its skill, is left out unless it is marked as trained. */
function levelIn({ node, parent }: SkillEntry): number | undefined {
  const level = numberAt(node, "value") ?? 0;
  const isHeld = parent
    ? parent.node.trained === true &&
      ((level > 0 && level !== numberAt(parent.node, "value")) || node.trained === true)
    : node.trained === true;
  return isHeld && level >= 0 ? level : undefined;
}

function setSkills(actor: Node, skills: Skills, keyOf: (name: string) => string): void {
  const missing = new Map(skills);
  const entries = listEntries(actor);
  // A speciality counts only under a trained skill.
  for (const { name, parent } of entries)
    if (parent && missing.has(keyOf(name)) && !missing.has(keyOf(parent.name)))
      missing.set(keyOf(parent.name), { name: parent.name, level: 0 });
  for (const entry of entries) {
    const { node, parent } = entry;
    const key = keyOf(entry.name);
    if (parent && parent.node.trained !== true) continue;
    const wanted = missing.get(key)?.level;
    missing.delete(key);
    // mgt2e ignores the level of a skill with specialities, so each of them takes it.
    const inherited = (parent && numberAt(parent.node, "value")) ?? 0;
    const isInherited = wanted === undefined && (numberAt(node, "value") ?? 0) === inherited;
    if (wanted === levelIn(entry) && (!parent || wanted !== undefined || isInherited)) continue;
    setNumber(node, "value", wanted ?? inherited);
    if (!parent || wanted === 0 || wanted === inherited || "trained" in node)
      node.trained = wanted !== undefined;
  }
  const system = systemOf(actor) ?? {};
  const list = nodeAt(system, "skills") ?? {};
  for (const { name, level } of missing.values()) {
    let id = name.toLowerCase().replace(/[^a-z0-9]/g, "") || "skill";
    while (id in list || id === "untrained") id += "x";
    list[id] = { id, label: name, default: "INT", value: level, trained: true };
  }
  system.skills = list;
}

export const mgt2e: Layout = {
  id: "mgt2e",
  actorTypes: ["traveller", "npc"],
  attributeKeys: { STR: "STR", DEX: "DEX", END: "END", INT: "INT", EDU: "EDU", SOC: "SOC" },
  age: ["sophont", "age"],
  skillsOf: (actor) =>
    listEntries(actor).flatMap((entry): [string, number][] => {
      const level = levelIn(entry);
      return level === undefined ? [] : [[entry.name, level]];
    }),
  setSkills,
  keepAge(actor): void {
    const settings = nodeAt(systemOf(actor), "settings");
    if (settings?.autoAge) settings.autoAge = false;
  },
};
