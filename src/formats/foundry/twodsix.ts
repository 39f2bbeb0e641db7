import { FILE_SKILLS } from "../skills.js";
import { isNode, type Node, nodeAt, numberAt, setNumber, systemOf } from "./json.js";
import type { Layout, Skills } from "./layout.js";

const JACK = "Jack-of-all-Trades";
const UNTRAINED = -3;

interface Item {
  name: string;
  system: Node;
  level: number;
}

/** The "Untrained" item, which holds Jack-of-all-Trades, and the real skills. */
function itemsOf(actor: Node): { untrained: Item | undefined; skills: Item[] } {
  const found = (Array.isArray(actor.items) ? actor.items : []).filter(isNode).flatMap((item) => {
    const system = systemOf(item);
    if (item.type !== "skills" || typeof item.name !== "string" || !item.name.trim() || !system) return [];
    const isNamed = item._id !== undefined && item._id === systemOf(actor)?.untrainedSkill;
    const isUntrained =
      isNamed || nodeAt(item, "flags", "twodsix")?.untrainedSkill === true || item.name === "Untrained";
    return [{ name: item.name, system, level: numberAt(system, "value") ?? UNTRAINED, isUntrained }];
  });
  return {
    untrained: found.find((item) => item.isUntrained),
    skills: found.filter((item) => !item.isUntrained),
  };
}

/** Each level takes 1 off the penalty. Under Twodsix's Classic rules, level 1 takes all of it. */
function jackLevel(penalty: number): number | undefined {
  if (penalty >= 0) return 1;
  return penalty > UNTRAINED ? penalty - UNTRAINED : undefined;
}

/** Sixteen letters and digits, as Foundry wants, that no item of the actor has. */
function newId(items: readonly unknown[]): string {
  const idOf = (number: number): string => `boxcars${`${number}`.padStart(9, "0")}`;
  let number = items.length;
  while (items.some((item) => isNode(item) && item._id === idOf(number))) number += 1;
  return idOf(number);
}

function setSkills(actor: Node, skills: Skills, keyOf: (name: string) => string): void {
  const { untrained, skills: items } = itemsOf(actor);
  const missing = new Map(skills);
  const jack = skills.get(FILE_SKILLS.keyOf(JACK))?.level;
  if (untrained) {
    const hasOwnItem = items.some(
      ({ name, level }) => FILE_SKILLS.keyOf(name) === FILE_SKILLS.keyOf(JACK) && level >= 0,
    );
    const granted = jackLevel(untrained.level);
    const isRight =
      granted === jack ||
      (jack ? hasOwnItem && granted === 1 && untrained.level >= 0 : granted === undefined);
    // Under the Classic rules any penalty at all means no Jack-of-all-Trades.
    if (!isRight) setNumber(untrained.system, "value", jack ? 0 : UNTRAINED);
    // The penalty cannot represent levels above 1, so a higher level also gets its own item.
    if (!hasOwnItem && jackLevel(numberAt(untrained.system, "value") ?? UNTRAINED) === jack)
      missing.delete(FILE_SKILLS.keyOf(JACK));
  }
  // If two items name the same skill, the item with the higher level is updated.
  for (const { name, system, level } of items.toSorted((one, other) => other.level - one.level)) {
    const key = keyOf(name);
    const wanted =
      missing.get(key)?.level ?? Math.min(level, skills.get(key)?.level ?? (level < 0 ? level : UNTRAINED));
    if (wanted !== level) setNumber(system, "value", wanted);
    missing.delete(key);
  }
  const all: unknown[] = Array.isArray(actor.items) ? actor.items : [];
  for (const { name, level } of missing.values())
    all.push({
      _id: newId(all),
      name,
      type: "skills",
      ["system" in actor ? "system" : "data"]: { value: level, characteristic: "NONE" },
    });
  actor.items = all;
}

export const twodsix: Layout = {
  id: "twodsix",
  actorTypes: ["traveller"],
  attributeKeys: {
    STR: "strength",
    DEX: "dexterity",
    END: "endurance",
    INT: "intelligence",
    EDU: "education",
    SOC: "socialStanding",
  },
  age: ["age", "value"],
  experience: "experience",
  skillsOf(actor, flag): [string, number][] {
    const { untrained, skills } = itemsOf(actor);
    const held = skills
      .filter(({ level }) => level >= 0)
      .map(({ name, level }): [string, number] => [name, level]);
    const jack = untrained && jackLevel(untrained.level);
    if (
      !untrained ||
      jack === undefined ||
      held.some(([name, level]) => FILE_SKILLS.keyOf(name) === FILE_SKILLS.keyOf(JACK) && level >= jack)
    )
      return held;
    if (untrained.level >= 0)
      flag(
        'the item "Untrained"',
        `Its value of ${untrained.level} is taken as ${JACK}-1, as under the Classic rules. Under others it means level 3.`,
      );
    return [...held, [JACK, jack]];
  },
  setSkills,
};
