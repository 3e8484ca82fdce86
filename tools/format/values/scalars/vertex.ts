import { code } from "../../language/phrases.ts";
import { fieldsOf, type Item } from "../../language/yaml.ts";
import { type Graph, isGraph } from "../collections/graph.ts";
import type { Site } from "../site.ts";
import type { Value } from "../value.ts";
import { integerAt } from "./integer.ts";

/** The number of a vertex. Bounds and rules may use it as any integer. */
export function vertex(item: Item, site: Site): Value {
  const [{ name }, keys] = [site, fieldsOf(item, ["vertex", "not", "distinct", "sorted"])];
  const host = keys.vertex!.text("a graph's name");
  const { vertices, from, guests } = site.lookUp(host, "a graph", isGraph, true) as Graph;
  const range = { min: `${from}`, max: site.bound(item, from ? vertices : `${vertices}-1`) };
  site.bound(item, range.min);
  for (const other of keys.not?.list() ?? []) {
    site.draft.addRule(other, `${name} != ${site.bound(other)}`);
  }
  const value = integerAt(site, keys, range);
  const earlier = guests.vertices.push(name) - 1;
  // A shape's ends, or its hub and a leaf, are mostly the first vertex and the last.
  value.suggestions.push((generating) => {
    const { style: { specials }, loop, random } = generating;
    const [last, done] = [from + generating.count(vertices) - 1, loop?.done ?? 0];
    const isEnd = (specials === "far" || specials === "corners") &&
      (done < 2 || random.pick([false, true]));
    return isEnd ? [from, last][(earlier + done) % 2] : random.between(from, last);
  });
  return { ...value, host, clauses: [`a vertex of ${code(host)}`] };
}
