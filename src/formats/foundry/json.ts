/** An object in an actor's JSON. It is changed in place, so that other fields and their order are kept. */
export type Node = Record<string, unknown>;

export function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function nodeAt(from: unknown, ...path: string[]): Node | undefined {
  const found = path.reduce((node, key) => (isNode(node) ? node[key] : undefined), from);
  return isNode(found) ? found : undefined;
}

/** Older Foundry files call this field `data` instead of `system`. */
export function systemOf(document: Node): Node | undefined {
  return nodeAt(document, "system") ?? nodeAt(document, "data");
}

/** Foundry's forms save many numbers as strings. */
export function numberAt(node: Node | undefined, key: string): number | undefined {
  const value = node?.[key];
  const number =
    typeof value === "number" || typeof value === "string" ? Number.parseInt(`${value}`, 10) : Number.NaN;
  return Number.isNaN(number) ? undefined : number;
}

/** A number that was saved as a string stays a string. A value that is already correct is not touched. */
export function setNumber(node: Node, key: string, value: number): void {
  if (numberAt(node, key) !== value) node[key] = typeof node[key] === "string" ? `${value}` : value;
}

export function textAt(node: Node | undefined, key: string): string {
  const value = node?.[key];
  return typeof value === "string" ? value : "";
}

/** Returns the object under a key, and adds an empty one if there is none. */
export function openNode(parent: Node, key: string): Node {
  const node = nodeAt(parent, key) ?? {};
  parent[key] = node;
  return node;
}
