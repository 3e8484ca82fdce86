/** The shapes of graphs, and the ways to number their vertices and list their edges. */
import type { Random } from "@gridproof/grid-core/kit";
import { type Demands, type Edge, oriented, repairedEdges } from "./edges.ts";
import { shuffle } from "./rows.ts";

export interface GraphStyle {
  shape: keyof typeof SHAPES;
  /** With "inner", the first and the last vertex keep their numbers, and the rest are shuffled. */
  labels: "in order" | "reversed" | "inner" | "shuffled";
  order: "in order" | "reversed" | "shuffled";
  directions: "forward" | "backward" | "any";
  /** The edges beyond the shape's own: as few as the limits allow, between close vertices, or between any. */
  more: "none" | "close" | "any";
}

/**
 * Gives the vertices from which edges lead to a vertex. Vertex 0 is an end or the hub, and the last
 * is as far from that as any. The graph has so many `vertices`, and room for `count` edges.
 */
type Shape = (vertex: number, graph: Frame) => number[];
type Frame = { vertices: number; count: number; random: Random };

const TREES = {
  path: (vertex) => [vertex - 1],
  star: () => [0],
  caterpillar: (vertex) => [vertex - 1 & ~1],
  broom: (vertex, { vertices }) => [Math.min(vertex - 1, vertices >> 1)],
  binary: (vertex) => [vertex - 1 >> 1],
  shallow: (vertex, { random }) => [random.between(0, vertex - 1)],
  deep: (vertex, { random }) => [random.between(Math.max(0, vertex - 5), vertex - 1)],
} satisfies Record<string, Shape>;

const SHAPES = {
  ...TREES,
  cycle: (vertex) => [vertex - 1],
  clique: (vertex) => range(0, vertex),
  lollipop: (vertex, { count }) => vertex * vertex < count ? range(0, vertex) : [vertex - 1],
  lattice(vertex, { vertices }) {
    // A large one is narrow, which makes a queue relax its vertices again and again.
    const width = Math.ceil(Math.sqrt(vertices) / (vertices < 1e4 ? 1 : 30));
    return [vertex - width, vertex % width ? vertex - 1 : -1].filter((parent) => parent >= 0);
  },
  diamonds: (vertex) => vertex % 3 ? [vertex - vertex % 3] : [vertex - 2, vertex - 1],
  layers(vertex, { vertices, count }) {
    const width = Math.max(2, Math.floor(Math.min(count / vertices, Math.sqrt(vertices))));
    const first = vertex - (vertex - 1) % width;
    return range(Math.max(0, first - width), first);
  },
  hourglass(vertex, { vertices }) {
    const waist = vertices >> 1;
    return vertex === waist ? range(1, waist).reverse() : [vertex < waist ? 0 : waist];
  },
  shortcuts: (vertex) => vertex < 3 ? [vertex - 1] : [vertex - 1, vertex - 3],
  components: (vertex, { random }) => range(vertex - random.between(0, vertex % 4), vertex),
  parallel: (vertex, { random }) => [vertex - 1, random.pick([vertex - 1, vertex]), vertex - 1],
  random: () => [],
} satisfies Record<string, Shape>;

/** For the shapes with cycles, the most vertices that leave so many edges enough for those. */
export const MOST_VERTICES: { [Name in GraphStyle["shape"]]?: (count: number) => number } = {
  cycle: (count) => count,
  clique: (count) => Math.sqrt(2 * count),
  lollipop: (count) => count / 2,
  lattice: (count) => count / 2,
  diamonds: (count) => 3 * count / 4,
  layers: (count) => count / 10,
  hourglass: (count) => 2 * count / 3,
  shortcuts: (count) => count / 2,
  parallel: (count) => count / 3,
};

/** What chance picks from. One that stands twice is twice as likely. */
const ANY_TREE = [...Object.keys(TREES), "shallow", "shallow"] as GraphStyle["shape"][];
const ANY_SHAPE = [...Object.keys(SHAPES), "shallow", "random", "random"] as typeof ANY_TREE;

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

/** A shape's edges, as far as there is room for them. */
export function edgesOf(shape: GraphStyle["shape"], frame: Frame): Edge[] {
  const [{ vertices, count }, edges] = [frame, [] as Edge[]];
  for (let vertex = 1; vertex < vertices && edges.length < count; vertex++) {
    for (const parent of SHAPES[shape](vertex, frame)) edges.push([parent, vertex]);
  }
  if (shape === "cycle") edges.push([vertices - 1, 0]);
  return edges.slice(0, count);
}

/** For each vertex of a tree but the first, its parent. */
export function parentsOf(count: number, { shape }: Partial<GraphStyle>, random: Random): number[] {
  const tree = shape && shape in TREES ? shape : random.pick(ANY_TREE);
  return edgesOf(tree, { vertices: count + 1, count, random }).map(([parent]) => parent);
}

/** So many edges in a style, or nothing if there is no room for them. What is not given is left to chance. */
export function graphOf(
  { vertices, count, random }: Frame,
  demands: Demands,
  style: Partial<GraphStyle>,
): Edge[] | undefined {
  const {
    shape = random.pick(demands.isForest ? ANY_TREE : ANY_SHAPE),
    labels = random.pick(["in order", "reversed", "inner", "shuffled", "shuffled"]),
    order = random.pick(["in order", "reversed", "shuffled", "shuffled"]),
    directions = random.pick(["forward", "forward", "backward", "any", "any"]),
    more = shape === "random" ? "any" : random.pick(["close", "any"]),
  } = style;
  // Only so many vertices get an edge. Their numbers are spread over all.
  const isScattered = shape === "random" || shape === "components";
  const used = Math.min(vertices, isScattered ? 2 * count : count + 1);
  if (used < 1 || used < vertices && demands.isConnected) return undefined;
  const spread = (at: number): number => Math.round(at * (vertices - 1) / (used - 1 || 1));
  const names = Float64Array.from(range(0, used), spread);
  if (labels === "reversed") names.reverse();
  if (labels === "inner") shuffle(names.subarray(1, -1), random);
  if (labels === "shuffled") shuffle(names, random);

  const own = edgesOf(shape, { vertices: used, count, random });
  const anyEdge = (): Edge => [random.between(0, used - 1), random.between(0, used - 1)];
  const wanted = Array.from({ length: count }, (_, at): Edge | undefined => {
    const edge = own[at] ?? (more === "any" ? anyEdge() : undefined);
    const isTurned = directions === "any" ? random.pick([false, true]) : directions === "backward";
    return edge && isTurned ? [edge[1], edge[0]] : edge;
  });
  const edges = repairedEdges(wanted, used, demands)
    ?.map(([from, to]) => oriented([names[from], names[to]], demands));
  if (edges && order === "shuffled") shuffle(edges, random);
  return order === "reversed" ? edges?.reverse() : edges;
}
