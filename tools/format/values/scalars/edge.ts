import type { Formula, Need } from "../../language/formula.ts";
import { difference, maximum, product, sum } from "../../language/formula.ts";
import { innermostRepeat } from "../../language/lines.ts";
import { code } from "../../language/phrases.ts";
import { choiceOf, fieldsOf, type Item } from "../../language/yaml.ts";
import { type Demands, type Edge, EdgeSet, oriented, repairedEdges } from "../../shapes/edges.ts";
import { graphDesigns } from "../../shapes/graph_designs.ts";
import { graphOf } from "../../shapes/graphs.ts";
import type { Resizing } from "../../shapes/resizing.ts";
import { type Graph, isGraph } from "../collections/graph.ts";
import { suggestSizes } from "../graph_sizes.ts";
import type { Loop, Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import { type Value, valueAt } from "../value.ts";
import { EdgeReader } from "./edge_reader.ts";

export interface EdgeValue extends Value<Edge> {
  kind: "edge";
  host: string;
  demands: Demands;
}

/** An iteration has no edge if it has another line of a choice. */
type Edges = (Edge | undefined)[];

export function isEdge(value: Value): value is EdgeValue {
  return value.kind === "edge";
}

/** Two numbers that name two vertices. The iterations of one run of its repeat are the edges of its graph. */
export function edge(item: Item, site: Site): EdgeValue {
  const [{ name, position, fail }, keys] = [site, fieldsOf(item, ["edge", "order"])];
  const host = keys.edge!.text("a graph's name");
  const graph = site.lookUp(host, "a graph", isGraph) as Graph;
  const { vertices, from, guests } = graph;
  const isRising = !!keys.order && !!choiceOf(keys.order, ["rising"]);
  const demands = { ...graph.demands, isRising, hasLoops: graph.demands.hasLoops && !isRising };
  const repeat = innermostRepeat(position);
  if (!repeat || graph.position.within.includes(repeat)) {
    return fail(`${name} must stand in a repeat after ${vertices}; for a pair, use two vertices`);
  }
  const isWhole = demands.isConnected || demands.isAcyclic || !demands.hasParallels;
  if (isWhole && (guests.edge || position.within.at(-1) !== repeat)) {
    const advice = `give ${name} a graph of its own, with no key but vertices`;
    fail(`all edges of ${host} must come from one name, and not under \`one of\`; ${advice}`);
  }
  guests.edge = name;
  const { count, start, line: { as } } = repeat;
  for (const [low, high] of needsOf(count, vertices, demands)) {
    graph.needs.push([low, high, start]);
  }
  suggestSizes(site.earlier(vertices), site.earlier(`${count}`));

  const [readers, plans] = [new WeakMap<Loop, EdgeReader>(), new WeakMap<Loop, Edge[]>()];
  /** This iteration's edge, of those that `plan` gives for all. */
  const planned = (scope: Scope, plan: (size: number) => Edge[] | undefined): Edge => {
    const loop = scope.loop!, size = scope.count(vertices), edges = plans.get(loop) ?? plan(size);
    if (!edges) scope.impossible(`${host} cannot have ${size} vertices and ${loop.count} edges`);
    return plans.set(loop, edges).get(loop)![loop.done];
  };
  const ends = demands.isDirected ? "its start and its end" : "the two vertices that it joins";
  const value = valueAt<Edge>(site, {
    kind: "edge",
    layout: "words",
    dimensions: [["cells", count]],
    needs: [[demands.hasLoops ? 1 : 2, vertices]],
    designs: graphDesigns(demands),
    bytes: (widthOf) => 2 * widthOf(vertices),
    write: (edge) => `${edge[0] + from} ${edge[1] + from}`,

    read(reading) {
      const loop = reading.loop!;
      if (!readers.has(loop)) {
        const set = new EdgeSet(reading.count(vertices), demands);
        readers.set(loop, new EdgeReader(reading.reader, name, graph, set));
      }
      return readers.get(loop)!.next();
    },

    afterRepeat(scope) {
      readers.get(scope.loop!)?.finish();
      const size = scope.count(vertices);
      if (!demands.isConnected || size <= 1 || scope.loop!.done > 0) return;
      scope.impossible(`${host} has ${size} vertices and no edge, so it is not connected`);
    },

    generate: (generating) =>
      planned(generating, (vertices) => {
        const { loop, style: { graph = {} }, random } = generating;
        generating.spend(loop!.count);
        return graphOf({ vertices, count: loop!.count, random }, demands, graph);
      }),

    refit: (_, refitting) =>
      planned(refitting, (size) => {
        const old = refitting.iterationsOf(name) as Edges;
        const wanted = moved(old, refitting.oldSizeOf(host)[0], size, refitting.resizing);
        return repairedEdges(wanted, size, demands)?.map((edge) => oriented(edge, demands));
      }),

    weight: 4,
    vary([one, other], random) {
      const any = random.between(0, Math.max(one, other) + 3);
      return random.pick<Edge>([[one, any], [any, other], [other, one]]);
    },

    clauses: [
      `an edge of ${code(host)}, given as ${ends}`,
      ...isRising ? ["the first is less than the second"] : [],
    ],
    python: { code: PYTHON, data: { host, from, repeat: as, ...demands } },
  });
  return { ...value, kind: "edge", host, demands };
}

/** The numbers of edges that a graph has room for. */
function needsOf(count: Formula, vertices: Formula, demands: Demands): Need[] {
  const needs: Need[] = demands.isConnected ? [[vertices, sum(count, 1)]] : [];
  if (demands.isForest) return [...needs, [count, maximum(0, difference(vertices, 1))]];
  if (demands.hasParallels) return needs;
  // An edge takes one of the ordered pairs, or both.
  const taken = demands.isDirected && !demands.isAcyclic && !demands.isRising ? 1 : 2;
  const pairs = product(vertices, sum(vertices, demands.hasLoops ? taken - 1 : -1));
  return [...needs, [product(taken, count), pairs]];
}

/** The old edges on a new number of vertices. Copies of a smaller graph are chained, each to the last vertex of the one before. */
function moved(edges: Edges, old: number, size: number, resizing: Resizing): Edges {
  const copies = new Map<Edge, number>();
  return edges.map((edge) => {
    if (!edge || size === 0) return undefined;
    const copy = copies.set(edge, (copies.get(edge) ?? -1) + 1).get(edge)!;
    const placeOf = (vertex: number): number =>
      size < old
        ? Math.min(size, resizing.moved(vertex + 1, old, size, 0)) - 1
        : (vertex + (size > old ? copy * (old - 1) : 0)) % size;
    return [placeOf(edge[0]), placeOf(edge[1])];
  });
}

const PYTHON = `
def read_edge(name, value):
    edge = tuple(number - value["from"] for number in to_numbers(take(2, name)))
    need(0 <= min(edge) and max(edge) < known[value["host"]], name + " within its graph")
    need(value["hasLoops"] or edge[0] != edge[1], name + " to join two different vertices")
    need(not value["isRising"] or edge[0] < edge[1], name + " to have its smaller vertex first")
    loops[-1].setdefault((name, "edges"), []).append(edge)
    return edge


def finish_edge(name, value):
    edges, size = loops[-1].get((name, "edges"), []), known[value["host"]]
    pairs = {edge if value["isDirected"] else (min(edge), max(edge)) for edge in edges}
    need(value["hasParallels"] or len(pairs) == len(edges), "no " + name + " twice")
    after, before = collections.defaultdict(list), collections.defaultdict(list)
    for one, other in edges:
        after[one].append(other)
        before[other].append(one)
    unseen = set(after) | set(before)
    components = size - len(unseen)
    while unseen:
        components += 1
        reached = [unseen.pop()]
        for vertex in reached:
            beside = unseen.intersection(after[vertex] + before[vertex])
            unseen -= beside
            reached.extend(beside)
    need(not value["isConnected"] or components <= 1, value["host"] + " to be connected")
    need(not value["isForest"] or len(edges) == size - components, "no cycle in " + value["host"])
    if value["isAcyclic"]:
        waits = {vertex: len(others) for vertex, others in before.items()}
        ready = [vertex for vertex, left in waits.items() if not left]
        for vertex in ready:
            for other in after[vertex]:
                waits[other] -= 1
                if not waits[other]:
                    ready.append(other)
        need(len(ready) == len(waits), "no cycle in " + value["host"])
`;
