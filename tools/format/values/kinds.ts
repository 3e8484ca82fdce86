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
import type { Kind } from "./value.ts";

/** The first that takes a map gets it. */
const PRINTED: Kind[] = [numbers, symbols, cell, edge, vertex, keyword, word, integer];
const UNPRINTED: Kind[] = [board, graph];

/** Nothing for a name that is left out of `input`, and may not be. */
export function kindOf(item: Item, isPrinted: boolean): Kind | undefined {
  if (!item.isMap) return isPrinted ? integer : undefined;
  const keys = item.entries("").map(({ key }) => key);
  const kind = (isPrinted ? PRINTED : UNPRINTED).find(({ takes }) => takes(keys));
  if (isPrinted && graph.takes(keys)) {
    item.fail(
      `${item.key} is a graph, so leave it out of input, and list its edges: { edge: ${item.key} }`,
    );
  }
  // A grid of symbols has the most helpful things to say of keys that fit nothing.
  return isPrinted ? kind ?? symbols : kind;
}
