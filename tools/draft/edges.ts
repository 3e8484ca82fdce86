/** Finds the pairs of integers that are the edges of a graph. */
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
    const isConnected = graphs.every(({ size, pairs }) => joinsIn(pairs) === size - 1);
    const simple = graphs.every(({ pairs }) =>
      new Set(pairs.map((pair) => `${pair.toSorted()}`)).size === pairs.length
    );
    const keys = isTree && isConnected ? { tree: true } : { simple, loops: !simple && "false" };
    return { line, vertices, keys: { ...keys, from: from === 0 && "0" }, isConnected };
  }
}

/** How many of some edges join two components. */
function joinsIn(pairs: number[][]): number {
  const parents = new Map<number, number>();
  return pairs.filter((pair) => {
    const [one, other] = pair.map((end) => {
      while (parents.has(end)) end = parents.get(end)!;
      return end;
    });
    return one !== other && parents.set(one, other);
  }).length;
}
