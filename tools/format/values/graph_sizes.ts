/** A shape of graph is spoilt by too many edges for its vertices, or by too few. */
import type { Formula } from "../language/formula.ts";
import type { Integer } from "../language/integer.ts";
import type { Value } from "./value.ts";

/** Tells the integers that are a graph's number of vertices and its `count` of edges what its shape wants. */
export function suggestSizes(
  valueOf: (name: string) => Value | undefined,
  vertices: Formula,
  count: Formula,
  mostEdges: Integer,
): void {
  if (vertices === count || !valueOf(`${count}`)) return;
  valueOf(`${vertices}`)?.suggestions.push(({ style: { graph } }) => {
    const most = graph?.shape?.verticesFor?.(Number(mostEdges));
    return most && Math.floor(most);
  });
  valueOf(`${count}`)!.suggestions.push((generating) => {
    const { style: { graph: { shape, more } = {} }, random } = generating;
    if (!shape || more !== "none" || !generating.holderOf(`${vertices}`)) return undefined;
    const size = Math.min(generating.count(vertices), Number(mostEdges) + 1);
    let edges = 0;
    for (const _ of shape.edges(size, Number(mostEdges), random)) if (++edges === mostEdges) break;
    return edges;
  });
}
