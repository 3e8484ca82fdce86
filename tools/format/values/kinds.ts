/** The table of scalars and collections. */
import type { Item } from "../language/yaml.ts";
import { board } from "./collections/board.ts";
import { graph } from "./collections/graph.ts";
import { numbers } from "./collections/numbers.ts";
import { symbols } from "./collections/symbols.ts";
import { cell } from "./scalars/cell.ts";
import { edge } from "./scalars/edge.ts";
import { integer } from "./scalars/integer.ts";
import { keyword } from "./scalars/keyword.ts";
import { vertex } from "./scalars/vertex.ts";
import { word } from "./scalars/word.ts";
import type { Site } from "./site.ts";
import type { Value } from "./value.ts";

type Kind = (item: Item, site: Site) => Value;

/** A map is of the first kind that has one of its keys here. */
const PRINTED: [Kind, keys: string[]][] = [
  [numbers, ["numbers"]],
  [symbols, ["rows", "columns"]],
  [cell, ["cell"]],
  [edge, ["edge"]],
  [vertex, ["vertex"]],
  [keyword, ["words"]],
  [word, ["letters", "length"]],
  [integer, ["range", "distinct", "sorted", "decimals"]],
];

/** Nothing for a name that is left out of `input`, and may not be. */
export function kindOf(item: Item, isPrinted: boolean): Kind | undefined {
  if (!item.isMap) return isPrinted ? integer : undefined;
  const keys = item.entries("").map(({ key }) => key);
  if (keys.includes("vertices")) {
    const advice = `leave it out of input, and list its edges: { edge: ${item.key} }`;
    return isPrinted ? item.fail(`${item.key} is a graph, so ${advice}`) : graph;
  }
  if (!isPrinted) return `${keys.toSorted()}` === "columns,rows" ? board : undefined;
  // A grid of symbols has the most helpful things to say of keys that fit nothing.
  return PRINTED.find(([, own]) => own.some((key) => keys.includes(key)))?.[0] ?? symbols;
}
