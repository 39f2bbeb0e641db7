export const REFUSAL_CODES = [
  "invalid",
  "unknown-character",
  "system-off",
  "inactive",
  "not-a-pc",
  "insufficient",
  "locked",
  "limit",
  "impossible",
  "ineligible",
  "due",
  "not-now",
  "depends",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** The rules say no. The message tells a player why, and what would mend it. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(code: RefusalCode, message: string): never {
  throw new Refusal(code, message);
}
