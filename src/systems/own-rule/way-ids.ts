// The ids under which the pages remember choices about a way. Each holds the way's name, so the editor renames them.

export const awardId = (way: string): string => `own ${way}`;

export const traitAwardId = (way: string, character: string): string => `own ${character} ${way}`;

export const activityId = (way: string): string => `own.${way}`;
