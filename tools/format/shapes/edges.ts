/** What may be demanded of a graph's edges, and how they are checked and repaired. */

/** Its vertices count from 0. */
export type Edge = readonly [from: number, to: number];

export interface Demands {
  isDirected: boolean;
  /** Whatever the directions. */
  isConnected: boolean;
  /** No cycle whatever the directions, and none along them. */
  isForest: boolean;
  isAcyclic: boolean;
  hasLoops: boolean;
  hasParallels: boolean;
  /** Whether the smaller vertex of an edge comes first. */
  isRising: boolean;
}

/** An edge with its vertices in the order that is demanded. */
export function oriented(edge: Edge, { isRising }: Demands): Edge {
  return isRising && edge[0] > edge[1] ? [edge[1], edge[0]] : edge;
}

/** The edges of a graph so far, with its components as disjoint sets. */
export class EdgeSet {
  components: number;
  readonly #parents: number[] = [];
  readonly #pairs = new Set<number>();

  constructor(readonly vertices: number, readonly demands: Demands) {
    this.components = vertices;
  }

  rootOf(vertex: number): number {
    const parents = this.#parents;
    while (parents[vertex] !== undefined) {
      vertex = parents[vertex] = parents[parents[vertex]] ?? parents[vertex];
    }
    return vertex;
  }

  /** Adds an edge, or else says what was expected of it. It does not look for cycles along directions. */
  add([from, to]: Edge): string | undefined {
    const { isDirected, isRising, isConnected, isForest, hasLoops, hasParallels } = this.demands;
    if (from === to && !hasLoops) return "to join two different vertices";
    if (!hasParallels) {
      const isTurned = from > to && (!isDirected || isRising);
      const pair = isTurned ? to * this.vertices + from : from * this.vertices + to;
      if (this.#pairs.size === this.#pairs.add(pair).size) {
        return "to differ from the earlier edges";
      }
    }
    if (!isConnected && !isForest) return undefined;
    const [one, other] = [this.rootOf(from), this.rootOf(to)];
    if (one === other) return isForest ? "to close no cycle" : undefined;
    this.#parents[Math.max(one, other)] = Math.min(one, other);
    this.components--;
  }
}

/**
 * Says of an edge whether it goes against the order in which a depth-first search leaves the vertices.
 * Each of the given edges that does is on a cycle, and edges that do not can make none.
 */
export function backwardsIn(edges: readonly (Edge | undefined)[]): (edge: Edge) => boolean {
  const outgoing = Map.groupBy(edges.filter((edge) => !!edge), ([from]) => from);
  const left = new Map<number, number>();
  let time = 0;
  for (const root of outgoing.keys()) {
    for (const stack = left.has(root) ? [] : [root]; stack.length > 0;) {
      const vertex = stack.at(-1)!, next = outgoing.get(vertex)?.pop()?.[1];
      left.set(vertex, ++time);
      if (next === undefined) stack.pop();
      else if (!left.has(next)) stack.push(next);
    }
  }
  return ([from, to]) => (left.get(from) ?? -from) < (left.get(to) ?? -to);
}

/**
 * The same number of edges, with few changed, that meet the demands; or nothing if there is no room.
 * A missing or unfit edge joins vertices with close numbers, which keeps long ways long.
 */
export function repairedEdges(
  wanted: readonly (Edge | undefined)[],
  vertices: number,
  demands: Demands,
): Edge[] | undefined {
  const isBackwards = demands.isAcyclic && !demands.isRising ? backwardsIn(wanted) : undefined;
  const [edges, set] = [[] as Edge[], new EdgeSet(vertices, demands)];
  const put = (at: number, edge: Edge): boolean =>
    !set.add(edges[at] = isBackwards?.(edge) ? [edge[1], edge[0]] : edge);
  // Edges that were refused, and those that the graph stays as connected without.
  const [holes, spares]: number[][] = [[], []];
  for (const [at, edge] of wanted.entries()) {
    const before = set.components;
    if (!edge || !put(at, edge)) holes.push(at);
    else if (set.components === before) spares.push(at);
  }
  holes.reverse();
  for (let vertex = 1; demands.isConnected && set.components > 1; vertex++) {
    if (set.rootOf(vertex - 1) === set.rootOf(vertex)) continue;
    if (holes.length + spares.length === 0) return undefined;
    put(holes.pop() ?? spares.pop()!, [vertex - 1, vertex]);
  }
  for (let before = 0; holes.length > 0;) {
    if (before === (before = holes.length)) return undefined;
    for (const edge of closePairs(vertices)) {
      if (put(holes.at(-1)!, edge)) holes.pop();
      if (holes.length === 0) break;
    }
  }
  return edges;
}

/** All pairs of vertices, the closest first: forwards, and then backwards. Then the loops. */
function* closePairs(vertices: number): Generator<Edge> {
  for (const isForward of [true, false]) {
    for (let gap = 1; gap < vertices; gap++) {
      for (let to = gap; to < vertices; to++) yield isForward ? [to - gap, to] : [to, to - gap];
    }
  }
  for (let vertex = 0; vertex < vertices; vertex++) yield [vertex, vertex];
}
