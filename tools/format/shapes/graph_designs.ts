/** The families that a format gains by having a graph. */
import { clamp } from "../language/integer.ts";
import { ALL_LARGE, anySize, type Design, fullSize } from "./design.ts";
import type { Demands } from "./edges.ts";
import type { GraphStyle } from "./graphs.ts";
import type { Style } from "./style.ts";
import { ORDERS } from "./trends.ts";

type Own = Partial<GraphStyle & Pick<Style, "numbers" | "trend">>;

const TIDY: Own = { labels: "in order", order: "in order", directions: "forward", more: "none" };
const MIXED: Own = { labels: "inner", order: "shuffled", numbers: "any" };
const REVERSED: Own = { labels: "reversed", numbers: "least" };

/** A name begins with its shape's. */
function big(name: string, about: string, own: Own = {}): Design {
  const shape = name.split("-")[0] as GraphStyle["shape"];
  const { numbers = "most", trend, ...graph } = { ...TIDY, shape, ...own };
  return fullSize(`big-${name}`, about, { graph, numbers, trend }, ALL_LARGE);
}

/** A list of parents has no labels or order to choose. */
export const PARENT_DESIGNS: Design[] = [
  anySize("graph", "a graph of any shape", { graph: {}, sides: "large", numbers: "small" }),
  big("path", "a path from the first vertex to the last"),
  big("star", "a star round the first vertex"),
  big("caterpillar", "a path with a leaf at each vertex", { directions: "any", numbers: "ends" }),
  big("broom", "a path with a star at its end", { ...MIXED, numbers: "most" }),
  big("binary-tree", "a full binary tree"),
  big("shallow-tree", "a random tree", { ...MIXED, labels: "shuffled", directions: "any" }),
  big("deep-tree", "a random tree with long branches", MIXED),
];

const REARRANGED = [
  big("path-backwards", "a path whose edges are listed from its end", { order: "reversed" }),
  big("path-reversed", "a path from the last vertex to the first", { ...REVERSED, more: "close" }),
  big("path-shuffled", "a path, shuffled between its ends", { ...MIXED, more: "close" }),
  big("star-reversed", "a star round the last vertex", { ...REVERSED, directions: "backward" }),
];

const WITH_CYCLES = [
  big("lattice", "a long lattice, with numbers of any size", MIXED),
  big("diamonds", "a chain of diamonds, with very many shortest ways", { numbers: "equal" }),
  big("cycle", "one cycle"),
  big("clique", "few vertices, with all the edges that fit", { more: "any", numbers: "any" }),
  big("lollipop", "a clique with a long tail"),
  big("layers", "layers, each joined to all of the next", { order: "reversed", numbers: "small" }),
  big("hourglass", "very many ways into one vertex, each shorter than the last, and many out", {
    labels: "inner",
    // A third of the edges fan out, and rise. The next third meet again in the opposite order, and
    // rise twice as fast: so the nearer a vertex is to the start, the longer is the way through it.
    trend: (at, count) => clamp(2 * at - Math.floor(count / 3), at, count - 1),
  }),
  big("shortcuts", "a path of the least numbers, with shortcuts of the greatest", {
    trend: ORDERS.alternating[1],
  }),
];

const COMPONENTS = big("components", "very many small components", MIXED);
const PARALLEL = big("parallel", "a path with loops and parallel edges", { numbers: "any" });

export function graphDesigns({ isForest, isConnected, hasLoops, hasParallels }: Demands): Design[] {
  return [
    ...PARENT_DESIGNS,
    ...REARRANGED,
    ...isForest ? [] : WITH_CYCLES,
    ...isConnected ? [] : [COMPONENTS],
    ...hasLoops || hasParallels ? [PARALLEL] : [],
  ];
}
