// A way's ids as an award and as a weekly activity. Both contain the way's name, so renaming changes them.

export const awardId = (way: string): string => `own ${way}`;

export const activityId = (way: string): string => `own.${way}`;
