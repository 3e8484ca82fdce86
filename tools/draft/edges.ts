/** Finds the pairs of integers that are the edges of a graph. */
import { type Demands, EdgeSet } from "../format/shapes/edges.ts";
import type { Readings, Scope } from "./cursor.ts";
import { allItems, type Field, is2D, type Item, type Line } from "./layout.ts";
import type { Keys } from "./sheet.ts";

export interface Edge {
  line: Line;
  vertices: Field;
  /** What all the samples' graphs are. */
  keys: Keys;
  isConnected: boolean;
}

const SIMPLE_AND_CONNECTED: Demands = {
  isDirected: false,
  isConnected: true,
  isForest: false,
  isAcyclic: false,
  hasLoops: false,
  hasParallels: false,
  isRising: false,
};

/** The first repeated line that begins with two different numbers from 1 to N, where N comes first. */
export function edgeIn(items: Item[], readings: Readings): Edge | undefined {
  const all = allItems(items);
  if (all.some(is2D)) return undefined;
  for (const repeat of all.filter((item) => item.kind === "repeat")) {
    const [line, another] = repeat.items;
    if (line.kind !== "line" || another || line.list || typeof repeat.ending === "string") continue;
    const { x, formula } = repeat.ending;
    const head = all.find((item) => item.kind === "line" && item.fields.includes(x!)) as Line;
    const [vertices] = head.fields;
    const ends = line.fields.slice(0, 2).filter(({ kind }) => kind === "integer");
    const isTree = x === vertices && formula === "x-1";
    if (ends.length < 2 || !isTree && (head.fields[1] !== x || formula !== "x")) continue;
    const graphs = [...Map.groupBy(readings.get(line)!, ({ outer }) => outer!)].map(
      ([scope, lines]: [Scope, Scope[]]) => ({
        size: +scope.get(vertices),
        pairs: lines.map((one) => ends.map((end) => +one.get(end))),
      }),
    );
    const from = graphs.some(({ pairs }) => pairs.flat().includes(0)) ? 0 : 1;
    const fits = graphs.every(({ size, pairs }) =>
      pairs.every((pair) =>
        pair[0] !== pair[1] && pair.every((end) => end >= from && end < from + size)
      )
    );
    if (!fits) continue;
    let [simple, isConnected] = [true, true];
    for (const { size, pairs } of graphs) {
      const edges = new EdgeSet(size, SIMPLE_AND_CONNECTED);
      for (const [one, other] of pairs) if (edges.add([one - from, other - from])) simple = false;
      isConnected &&= edges.components === 1;
    }
    const keys = isTree && isConnected ? { tree: true } : { simple, loops: !simple && "false" };
    return { line, vertices, keys: { ...keys, from: from === 0 && "0" }, isConnected };
  }
}
