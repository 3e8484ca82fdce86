/** A shape of graph is spoilt by too many edges for its vertices, or by too few. */
import { edgesOf, MOST_VERTICES } from "../shapes/graphs.ts";
import type { Generating } from "./scope.ts";
import type { Value } from "./value.ts";

/** No generated input has more. */
const MAX_EDGES = 4e6;

/** Tells the integers that count a graph's vertices and its edges, if it has both, what its shape wants. */
export function suggestSizes(vertices?: Value, edges?: Value): void {
  if (!vertices || !edges || vertices === edges) return;
  const roomIn = (generating: Generating): number =>
    Math.min(Number(generating.ceilingOf(edges.name)), MAX_EDGES);
  vertices.suggestions.push((generating) => {
    const { graph } = generating.style;
    const most = graph?.shape && MOST_VERTICES[graph.shape]?.(roomIn(generating));
    return most && Math.floor(most);
  });
  edges.suggestions.push((generating) => {
    const { style: { graph: { shape, more } = {} }, random } = generating;
    if (!shape || more !== "none" || !generating.holderOf(vertices.name)) return undefined;
    const count = roomIn(generating);
    const size = Math.min(generating.count(vertices.name), count + 1);
    return edgesOf(shape, { vertices: size, count, random }).length;
  });
}
