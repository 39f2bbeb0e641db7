// The ids of a way as an award and as a week's activity. Each holds the way's name, and changes when it is renamed.

export const awardId = (way: string): string => `own ${way}`;

export const activityId = (way: string): string => `own.${way}`;
