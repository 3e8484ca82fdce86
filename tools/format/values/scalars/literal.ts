import { type Value, valueAt } from "../value.ts";

/** A word that is always the same. Its name is the word in quotes, and "" is a blank line. */
export function literalAt(site: Pick<Value, "name" | "position">): Value<string> {
  const text = site.name.slice(1, -1);
  return valueAt(site, {
    kind: "literal",
    layout: "words",
    bytes: () => text.length + 1,
    read({ reader }) {
      if (text) reader.literal(text);
      return text;
    },
    generate: () => text,
    refit: () => text,
    weight: 0,
    // It speaks for itself in the lines.
    clauses: [],
    python: { code: PYTHON },
  });
}

const PYTHON = `
def read_literal(name, value):
    need(take(1, name) == [name[1:-1]], name)
`;
