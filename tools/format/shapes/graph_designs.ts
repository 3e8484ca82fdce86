/** The families that a format gains by having a graph. */
import { ALL_LARGE, anySize, type Design, fullSize } from "./design.ts";
import type { Demands } from "./edges.ts";
import { GRAPHS, type GraphShape, type GraphStyle, TREES } from "./graphs.ts";
import type { Style } from "./style.ts";

const TIDY: Partial<GraphStyle> = {
  labels: "in order",
  order: "in order",
  directions: "forward",
  more: "none",
};
const MIXED: Partial<GraphStyle> = { labels: "inner", order: "shuffled" };

function big(
  name: string,
  about: string,
  shape: GraphShape,
  own: Partial<GraphStyle> = {},
  numbers: Style["numbers"] = "most",
): Design {
  return fullSize(`big-${name}`, about, { graph: { ...TIDY, shape, ...own }, numbers }, ALL_LARGE);
}

const OF_TREES = [
  anySize("graph", "a graph of any shape", {
    graph: {},
    sides: "large",
    repeats: "few",
    numbers: "small",
  }),
  big("path", "a path from the first vertex to the last", TREES.path),
  big("path-backwards", "the same path, with its edges listed from the end", TREES.path, {
    order: "reversed",
  }),
  big("path-reversed", "a path from the last vertex to the first", TREES.path, {
    labels: "reversed",
    more: "close",
  }, "least"),
  big("path-shuffled", "a path with its vertices and edges shuffled", TREES.path, {
    ...MIXED,
    more: "close",
  }, "any"),
  big("star", "a star round the first vertex", TREES.star),
  big("star-reversed", "a star whose edges lead to the last vertex", TREES.star, {
    labels: "reversed",
    directions: "backward",
  }, "equal"),
  big(
    "caterpillar",
    "a path with a leaf at each vertex",
    TREES.caterpillar,
    { directions: "any" },
    "ends",
  ),
  big("broom", "a path with a star at its end", TREES.broom, MIXED),
  big("binary-tree", "a full binary tree", TREES.binary),
  big("shallow-tree", "a random tree", TREES.shallow, {
    ...MIXED,
    labels: "shuffled",
    directions: "any",
  }, "any"),
  big("deep-tree", "a random tree with long branches", TREES.deep, MIXED, "any"),
];

const WITH_CYCLES = [
  big("lattice", "a long lattice, with numbers of any size", GRAPHS.lattice, MIXED, "any"),
  big(
    "diamonds",
    "a chain of diamonds, with very many shortest ways",
    GRAPHS.diamonds,
    {},
    "equal",
  ),
  big("cycle", "one cycle", GRAPHS.cycle),
  big("clique", "few vertices, with all the edges that fit", GRAPHS.clique, { more: "any" }, "any"),
  big("lollipop", "a clique with a long tail", GRAPHS.lollipop),
  big(
    "layers",
    "layers, each joined to all of the next",
    GRAPHS.layers,
    { order: "reversed" },
    "small",
  ),
];

/** A list of parents has no labels or order to choose. */
export const PARENT_DESIGNS: Design[] = OF_TREES.filter(({ name }) => !/(path|star)-/.test(name));

export function graphDesigns({ isForest, isConnected, hasLoops, hasParallels }: Demands): Design[] {
  return [
    ...OF_TREES,
    ...isForest ? [] : WITH_CYCLES,
    ...isConnected
      ? []
      : [big("components", "very many small components", GRAPHS.components, MIXED, "any")],
    ...hasLoops || hasParallels
      ? [big("parallel", "a path with loops and parallel edges", GRAPHS.parallel, {}, "any")]
      : [],
  ];
}
