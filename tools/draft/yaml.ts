/** The pieces of YAML that a draft is written in. A library would lay them out less like a person. */

/** A value's YAML, with the comments that go above it and beside it. */
export interface Value {
  text: string;
  above?: string[];
  beside?: string;
}

/** The keys of a map, each with its YAML. Those that are false, empty or undefined are left out. */
export type Keys = Record<string, string | boolean | undefined>;

export function mapOf(keys: Keys): string {
  const pairs = Object.entries(keys).flatMap(([key, text]) => text ? [`${key}: ${text}`] : []);
  return `{ ${pairs.join(", ")} }`;
}

export function quoted(text: string): string {
  return JSON.stringify(text);
}

export function under(head: string, lines: string[]): string[] {
  return [head, ...lines.map((line) => `  ${line}`)];
}
