import type { Bound } from "../../language/formula.ts";
import { formula, listed } from "../../language/phrases.ts";
import { choiceOf, fieldsOf, isOn, type Item } from "../../language/yaml.ts";
import type { Demands } from "../../shapes/edges.ts";
import type { Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import { type Value, valueAt } from "../value.ts";

/** A graph is not printed. In an input it is its number of vertices. */
export interface Graph extends Value<number> {
  kind: "graph";
  vertices: Bound;
  /** The number of its first vertex. */
  from: number;
  /** Its edge says whether it `isRising`. */
  demands: Demands;
  /** The names of the edge and the vertices on it, so far. */
  guests: { edge?: string; vertices: string[] };
}

const MAX_VERTICES = 1e7;
const SWITCHES = ["tree", "simple", "connected", "directed", "acyclic"] as const;

export function isGraph(value: Value): value is Graph {
  return value.kind === "graph";
}

export function graph(item: Item, site: Site): Graph {
  const keys = fieldsOf(item, ["vertices", ...SWITCHES, "loops", "from"]);
  const vertices = site.bound(keys.vertices!);
  if (site.extremes(vertices)[1] > MAX_VERTICES) {
    item.fail(`${vertices} can pass 1e7, the limit for a graph's vertices`);
  }
  const from = keys.from ? +choiceOf(keys.from, ["0", "1"]) : 1;
  const [tree, simple, connected, directed, acyclic] = SWITCHES.map((key) => isOn(keys[key]));
  if (isOn(keys.loops) && (tree || acyclic)) keys.loops!.fail("a loop is a cycle");
  const isForest = tree || acyclic && !directed;
  const demands: Demands = {
    isDirected: directed,
    isConnected: tree || connected,
    isForest,
    isAcyclic: acyclic && !isForest,
    hasLoops: !tree && !acyclic && (keys.loops ? isOn(keys.loops) : !simple),
    hasParallels: !simple && !isForest,
    isRising: false,
  };
  const sizeIn = (scope: Scope): number =>
    scope.count(vertices) <= MAX_VERTICES
      ? scope.count(vertices)
      : scope.impossible(`${site.name} has over 1e7 vertices`);
  const value = valueAt<number>(site, {
    kind: "graph",
    layout: "none",
    dimensions: [["vertices", vertices]],
    sizeOf: (size) => [size],
    needs: [[0, vertices]],
    bytes: () => 0,
    read: sizeIn,
    write: () => "",
    generate: sizeIn,
    refit: (_, refitting) => sizeIn(refitting),
    weight: 0,
    clauses: clausesOf(demands, vertices, from),
    python: { code: PYTHON, data: { vertices } },
  });
  return { ...value, kind: "graph", vertices, from, demands, guests: { vertices: [] } };
}

function clausesOf(demands: Demands, vertices: Bound, from: number): string[] {
  const { isDirected, isConnected, isForest, isAcyclic, hasLoops, hasParallels } = demands;
  const noun = isForest ? isConnected ? "tree" : "forest" : "graph";
  const lacks = [
    ...isAcyclic ? ["no cycles"] : hasLoops || isForest ? [] : ["no loops"],
    ...hasParallels || isForest ? [] : ["no parallel edges"],
  ];
  const allowed = [...hasLoops ? ["loops"] : [], ...hasParallels ? ["parallel edges"] : []];
  const ignoring = isDirected ? ", if directions are ignored" : "";
  const connected = isForest ? `it is a ${noun}${ignoring}` : `it is connected${ignoring}`;
  const kind = isDirected ? "a directed graph" : isForest ? `a ${noun}` : "an undirected graph";
  return [
    `${kind} with ${formula(vertices)} vertices, numbered from ${from}`,
    ...lacks.length > 0 ? [`it has ${listed(lacks, "and")}`] : [],
    ...allowed.length > 0 ? [`it may have ${listed(allowed, "and")}`] : [],
    ...(isForest ? isDirected : isConnected) ? [connected] : [],
  ];
}

const PYTHON = `
def read_graph(name, value):
    return count(value["vertices"])
`;
