/** The shapes of graphs, and the ways to number their vertices and list their edges. */
import type { Random } from "@gridproof/grid-core/kit";
import { type Demands, type Edge, repairedEdges } from "./edges.ts";
import { shuffle } from "./rows.ts";

/** Its edges lead away from vertex 0, which is an end or the hub. The last vertex is as far from that as any. */
export interface GraphShape {
  /** The first edges are taken, if it has more than `count`. */
  edges(vertices: number, count: number, random: Random): Iterable<Edge>;
  /** The most vertices that leave so many edges enough for its cycles. A tree has no such limit. */
  verticesFor?(count: number): number;
  /** Whether few edges may touch twice as many vertices. */
  isScattered?: boolean;
}

export interface GraphStyle {
  shape: GraphShape;
  /** With "inner", the first and the last vertex keep their numbers, and the rest are shuffled. */
  labels: "in order" | "reversed" | "inner" | "shuffled";
  order: "in order" | "reversed" | "shuffled";
  directions: "forward" | "backward" | "any";
  /** The edges beyond the shape's own: as few as the limits allow, between close vertices, or between any. */
  more: "none" | "close" | "any";
}

/** A shape that gives each vertex after the first its edges from earlier ones. */
function grown(
  parentsOf: (vertex: number, vertices: number, random: Random, count: number) => number[],
  more?: Omit<GraphShape, "edges">,
): GraphShape {
  return {
    ...more,
    *edges(vertices, count, random) {
      for (let vertex = 1; vertex < vertices; vertex++) {
        for (const parent of parentsOf(vertex, vertices, random, count)) yield [parent, vertex];
      }
    },
  };
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

export const TREES = {
  path: grown((vertex) => [vertex - 1]),
  star: grown(() => [0]),
  caterpillar: grown((vertex) => [vertex - 1 & ~1]),
  broom: grown((vertex, vertices) => [Math.min(vertex - 1, vertices >> 1)]),
  binary: grown((vertex) => [vertex - 1 >> 1]),
  shallow: grown((vertex, _, random) => [random.between(0, vertex - 1)]),
  deep: grown((vertex, _, random) => [random.between(Math.max(0, vertex - 5), vertex - 1)]),
} satisfies Record<string, GraphShape>;

export const GRAPHS = {
  cycle: {
    edges: (vertices) =>
      range(0, vertices).map((vertex): Edge => [vertex, (vertex + 1) % vertices]),
    verticesFor: (count) => count,
  },
  clique: grown((vertex) => range(0, vertex), { verticesFor: (count) => Math.sqrt(2 * count) }),
  lollipop: grown(
    (vertex, _, __, count) => vertex * vertex < count ? range(0, vertex) : [vertex - 1],
    { verticesFor: (count) => count / 2 },
  ),
  lattice: grown((vertex, vertices) => {
    // A narrow one has long ways, and a square one many.
    const width = Math.ceil(Math.sqrt(vertices) / (vertices < 1e4 ? 1 : 30));
    return [vertex - width, vertex % width ? vertex - 1 : -1].filter((parent) => parent >= 0);
  }, { verticesFor: (count) => count / 2 }),
  diamonds: grown(
    (vertex) => vertex % 3 ? [vertex - vertex % 3] : [vertex - 2, vertex - 1],
    { verticesFor: (count) => 3 * count / 4 },
  ),
  layers: grown((vertex, vertices, _, count) => {
    const width = Math.max(2, Math.floor(Math.min(count / vertices, Math.sqrt(vertices)))),
      first = vertex - (vertex - 1) % width;
    return range(Math.max(0, first - width), first);
  }, { verticesFor: (count) => count / 10 }),
  components: grown(
    (vertex, _, random) => range(vertex - random.between(0, vertex % 4), vertex),
    { isScattered: true },
  ),
  parallel: grown(
    (vertex, _, random) => [vertex - 1, random.pick([vertex - 1, vertex]), vertex - 1],
    { verticesFor: (count) => count / 3 },
  ),
  random: { edges: () => [], isScattered: true },
} satisfies Record<string, GraphShape>;

/** For each vertex of a tree but the first, its parent. */
export function parentsOf(count: number, style: Partial<GraphStyle>, random: Random): number[] {
  const trees = Object.values(TREES),
    shape = trees.find((tree) => tree === style.shape) ?? random.pick(trees);
  return Array.from(shape.edges(count + 1, count, random), ([parent]) => parent);
}

/** So many edges in a style, or nothing if there is no room for them. What is not given is left to chance. */
export function graphOf(
  vertices: number,
  count: number,
  demands: Demands,
  style: Partial<GraphStyle>,
  random: Random,
): Edge[] | undefined {
  const shapes: GraphShape[] = [
    ...Object.values(TREES),
    TREES.shallow,
    TREES.shallow,
    GRAPHS.random,
  ];
  if (!demands.isForest) shapes.push(...Object.values(GRAPHS), GRAPHS.random, GRAPHS.random);
  const {
    shape = random.pick(shapes),
    labels = random.pick(["in order", "reversed", "inner", "shuffled", "shuffled"]),
    order = random.pick(["in order", "reversed", "shuffled", "shuffled"]),
    directions = random.pick(["forward", "forward", "backward", "any", "any"]),
    more = shape === GRAPHS.random ? "any" : random.pick(["close", "any"]),
  } = style;
  // Vertices beyond these get no edge.
  const used = Math.min(vertices, shape.isScattered ? 2 * count : count + 1);
  const source = shape.edges(used, count, random)[Symbol.iterator]();
  const anyEdge = (): Edge => [random.between(0, used - 1), random.between(0, used - 1)];
  const wanted = Array.from({ length: count }, (): Edge | undefined => {
    const edge: Edge | undefined = source.next().value ?? (more === "any" ? anyEdge() : undefined);
    const isTurned = directions === "any" ? random.pick([false, true]) : directions === "backward";
    return edge && isTurned ? [edge[1], edge[0]] : edge;
  });
  if (used < 1 || used < vertices && demands.isConnected) return undefined;

  const numbers = range(0, used).map((at) => Math.round(at * (vertices - 1) / (used - 1 || 1)));
  const names = Float64Array.from(labels === "reversed" ? numbers.reverse() : numbers);
  if (labels === "inner" || labels === "shuffled") {
    shuffle(labels === "inner" ? names.subarray(1, -1) : names, random);
  }
  const edges = repairedEdges(wanted, used, demands)?.map(([from, to]): Edge =>
    demands.isRising && names[from] > names[to]
      ? [names[to], names[from]]
      : [names[from], names[to]]
  );
  return edges &&
    (order === "shuffled"
      ? shuffle(edges, random)
      : order === "reversed"
      ? edges.reverse()
      : edges);
}
