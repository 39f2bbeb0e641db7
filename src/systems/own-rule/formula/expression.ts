/** A formula as a tree, from which it is put into words. */
export type Expression =
  | { kind: "number"; value: number }
  | { kind: "name"; name: string }
  | { kind: "is"; traits: readonly string[] }
  | { kind: "negation"; operand: Expression }
  | { kind: "operation"; sign: string; left: Expression; right: Expression }
  | { kind: "call"; name: string; parts: readonly Expression[] };
