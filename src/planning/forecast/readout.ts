import { percent } from "../../dice/chance.js";
import { EXPERT_LEVEL, type Spread, type YearSummary } from "./statistics.js";
import type { Strategy } from "./strategies.js";

/** "3 (1 to 5)": the median, and the range that eight runs in ten fall in. */
export function writeSpread({ low, median, high }: Spread): string {
  return low === high ? `${median}` : `${median} (${low} to ${high})`;
}

/** "Levels gained by the end of each year: 1, 3, 4, 6." */
export function writeYears([, ...years]: readonly YearSummary[]): string {
  return `Levels gained by the end of each year: ${years.map(({ skillLevels }) => skillLevels.median).join(", ")}.`;
}

export const MEASURES = {
  skillLevels: "Skill levels gained",
  highestSkill: "Highest skill",
  attributePoints: "Attribute points gained",
} as const;
export type Measure = keyof typeof MEASURES;

export const HOW_TO_READ = "Each figure is the median, with the range in which eight runs in ten fall.";

/** A column of a forecast's tables. */
type Column = [heading: string, write: (summary: YearSummary) => string];

export function columnsFor(summaries: readonly YearSummary[]): Column[] {
  const columns: Column[] = [
    [MEASURES.skillLevels, ({ skillLevels }) => writeSpread(skillLevels)],
    [MEASURES.highestSkill, ({ highestSkill }) => writeSpread(highestSkill)],
    [MEASURES.attributePoints, ({ attributePoints }) => writeSpread(attributePoints)],
    ["Past the skill cap", ({ pastCap }) => percent(pastCap)],
    [`A skill at ${EXPERT_LEVEL}+`, ({ expert }) => percent(expert)],
    ["Years with no gain", ({ idleYears }) => percent(idleYears)],
  ];
  if (summaries.some(({ dead }) => dead > 0)) columns.push(["Dead of age", ({ dead }) => percent(dead)]);
  return columns;
}

/** The measure that the chart shows by default. */
export function measureFor(strategy: Strategy): Measure {
  return strategy === "attributes" ? "attributePoints" : "skillLevels";
}
