// A rule, as a referee writes it. docs/own-rule.md says what each field means.

/** A number, or text as in a spreadsheet. */
export type Formula = number | string;

export interface RuleThrow {
  target: Formula;
  dm?: Formula;
  under?: boolean;
  dice?: number;
}

export const OCCASIONS = ["session", "episode", "week", "referee", "throw"] as const;

export const PERIODS = ["session", "episode", "year"] as const;

/** How often something may happen in each game session, episode or calendar year. */
export interface Limit {
  most: number;
  per: (typeof PERIODS)[number];
}

/** A way to earn points. */
export interface Way {
  name: string;
  when: (typeof OCCASIONS)[number];
  amount?: Formula;
  if?: Formula;
  every?: number;
  check?: RuleThrow;
  limit?: Limit;
  teacher?: boolean;
}

export interface Rule {
  name: string;
  source?: string;
  points: string;
  pool: "per-trait" | "shared";
  earn: Way[];
  price: { skill?: Formula; attribute?: Formula };
  firstLevel?: 0 | 1;
  allowed?: Formula;
  barred?: string[];
  attempt?: RuleThrow & { lose?: Formula; lockDays?: number };
  automatic?: boolean;
  rises?: Limit;
}

export const MOST_WAYS = 20;
export const MOST_DICE = 10;
export const USUAL_DICE = 2;

export const isShared = ({ pool }: Pick<Rule, "pool">): boolean => pool === "shared";

/** The ways that the referee gives. The other ways are earned by task throws. */
export const givenWays = ({ earn }: Rule): Way[] => earn.filter(({ when }) => when !== "throw");

/** The ways that pay only after they have occurred several times. */
export const countedWays = ({ earn }: Rule): Way[] => earn.filter(({ every = 1 }) => every > 1);

export interface Placed {
  path: (string | number)[];
  formula: Formula;
  /** The way that the formula belongs to, if any. */
  way?: Way;
}

export function formulasOf({ earn, price, allowed, attempt }: Rule): Placed[] {
  const placed = (path: Placed["path"], formulas: Record<string, Formula | undefined>, way?: Way): Placed[] =>
    Object.entries(formulas).flatMap(([name, formula]) =>
      formula === undefined ? [] : { path: [...path, name], formula, way },
    );
  return [
    ...earn.flatMap((way, place) => [
      ...placed(["earn", place], { if: way.if, amount: way.amount }, way),
      ...placed(["earn", place, "check"], { target: way.check?.target, dm: way.check?.dm }, way),
    ]),
    ...placed(["price"], price),
    ...placed([], { allowed }),
    ...placed(["attempt"], { target: attempt?.target, dm: attempt?.dm, lose: attempt?.lose }),
  ];
}
