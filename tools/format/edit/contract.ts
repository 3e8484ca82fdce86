/** Shrinks a graph by contracting edges, which keeps its shape. The edge of a leaf takes the leaf with it. */
import { type Fields, isRepeat, namesIn, type Part, partsOf } from "../language/lines.ts";
import { type Edge, EdgeSet } from "../shapes/edges.ts";
import { halvings } from "../shapes/rows.ts";
import type { Graph } from "../values/collections/graph.ts";
import { type EdgeValue, isEdge } from "../values/scalars/edge.ts";
import type { Format } from "../values/value.ts";
import { remeasure } from "../walk/write.ts";

/** Ever fewer edges at a time, of each graph that a part has with its edges. */
export function* contractEdges(
  { values }: Format,
  part: Part,
): Generator<() => { values: Fields }> {
  for (const { lines, as } of part.lines.filter(isRepeat)) {
    const { length } = part.fields[as] as Fields[];
    for (const edge of namesIn(lines).map((name) => values[name]).filter(isEdge)) {
      for (const by of length > 0 && edge.host in part.fields ? halvings(length) : []) {
        for (let at = 0; at < length; at += by) {
          yield () => {
            const fields = structuredClone(part.fields);
            const gone = (fields[as] as Fields[]).splice(at, by);
            contract(values, { fields, lines: part.lines }, edge, gone);
            // Edges that have become loops or parallel go too, where they may not stay.
            const set = new EdgeSet(fields[edge.host] as number, edge.demands);
            fields[as] = (fields[as] as Fields[]).filter((one) => !set.add(one[edge.name] as Edge));
            remeasure({ lines: part.lines, values }, fields);
            return { values: fields };
          };
        }
      }
    }
  }
}

function contract(
  values: Format["values"],
  part: Part,
  { name, host, demands }: EdgeValue,
  gone: Fields[],
): void {
  const size = part.fields[host] as number, { from } = values[host] as Graph;
  const merged = new EdgeSet(size, { ...demands, isConnected: true });
  for (const iteration of gone) merged.add(iteration[name] as Edge);
  const numbers = new Int32Array(size);
  // A root is the least vertex of its set.
  for (let vertex = 0, next = 0; vertex < size; vertex++) {
    numbers[vertex] = merged.rootOf(vertex) === vertex ? next++ : numbers[merged.rootOf(vertex)];
  }
  part.fields[host] = merged.components;
  for (const { fields, lines } of partsOf(part.lines, part.fields)) {
    for (const guest of namesIn(lines).filter((other) => values[other].host === host)) {
      const data = fields[guest] as Edge | number;
      fields[guest] = typeof data === "number"
        ? numbers[data - from] + from
        : data.map((end) => numbers[end]);
    }
  }
}
