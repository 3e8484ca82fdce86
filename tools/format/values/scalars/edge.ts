import {
  type Bound,
  difference,
  type Formula,
  maximum,
  type Need,
  product,
  sum,
} from "../../language/formula.ts";
import { innermostRepeat, type Repeat } from "../../language/lines.ts";
import { code } from "../../language/phrases.ts";
import { choiceOf, fieldsOf } from "../../language/yaml.ts";
import {
  backwardsIn,
  type Demands,
  type Edge,
  EdgeSet,
  repairedEdges,
} from "../../shapes/edges.ts";
import { graphDesigns } from "../../shapes/graph_designs.ts";
import { graphOf } from "../../shapes/graphs.ts";
import { type Graph, isGraph } from "../collections/graph.ts";
import { suggestSizes } from "../graph_sizes.ts";
import type { Loop, Reading, Refitting, Scope } from "../scope.ts";
import { type Kind, type Value, valueAt } from "../value.ts";

export interface EdgeValue extends Value<Edge> {
  kind: "edge";
  host: string;
  demands: Demands;
}

/** The edges that one run of a repeat has read, each with the way to refuse it. */
interface Read {
  reading: Reading;
  set: EdgeSet;
  edges: Edge[];
  places: [line: number, column: number][];
}

export function isEdge(value: Value): value is EdgeValue {
  return value.kind === "edge";
}

/** Two numbers that name two vertices. The iterations of one run of its repeat are the edges of its graph. */
export const edge: Kind = {
  takes: (keys) => keys.includes("edge"),

  create(item, site): EdgeValue {
    const [{ name, position }, keys] = [site, fieldsOf(item, ["edge", "order"])];
    const host = keys.edge!.text("a graph's name");
    const graph = site.lookUp(host, "a graph", isGraph) as Graph;
    const { vertices, from, guests } = graph;
    const isRising = !!keys.order && !!choiceOf(keys.order, ["rising"]);
    const demands = { ...graph.demands, isRising, hasLoops: graph.demands.hasLoops && !isRising };
    const repeat = innermostRepeat(position);
    if (!repeat || graph.position.within.includes(repeat)) {
      return item.fail(
        `${name} must stand in a repeat that comes after ${vertices}; for one pair, use two vertices`,
      );
    }
    const isWhole = demands.isConnected || demands.isAcyclic || !demands.hasParallels;
    if (isWhole && (guests.edge || position.within.at(-1) !== repeat)) {
      item.fail(
        `all edges of ${host} must come from one name, and not under \`one of\`; give ${name} a graph of its own with no keys but vertices`,
      );
    }
    guests.edge = name;
    graph.needs.push(
      ...needsOf(repeat.count, vertices, demands).map((
        [low, high],
      ): Need => [low, high, repeat.start]),
    );
    suggestSizes(
      (name) => site.earlier(name),
      vertices,
      repeat.count,
      site.extremes(repeat.count)[1],
    );

    const [reads, plans] = [new WeakMap<Loop, Read>(), new WeakMap<Loop, Edge[]>()];
    const write = (edge: Edge): string => `${edge[0] + from} ${edge[1] + from}`;
    /** This iteration's edge, of those that `plan` gives for all. */
    const planned = (scope: Scope, plan: (size: number) => Edge[] | undefined): Edge => {
      const loop = scope.loop!, size = scope.count(vertices);
      if (!plans.has(loop)) {
        plans.set(
          loop,
          plan(size) ??
            scope.impossible(`${host} cannot have ${size} vertices and ${loop.count} edges`),
        );
      }
      return plans.get(loop)![loop.done];
    };
    const value = valueAt<Edge>(site, {
      kind: "edge",
      layout: "words",
      dimensions: [["cells", repeat.count]],
      needs: [[demands.hasLoops ? 1 : 2, vertices]],
      designs: graphDesigns(demands),
      bytes: (widthOf) => 2 * widthOf(vertices),
      write,

      read(reading) {
        const [{ reader, loop }, size] = [reading, reading.count(vertices)];
        if (!reads.has(loop!)) {
          reads.set(loop!, { reading, set: new EdgeSet(size, demands), edges: [], places: [] });
        }
        const { set, edges, places } = reads.get(loop!)!;
        const end = (which: string): number =>
          reader.integer(`${name}'s ${which} vertex`, from, size - 1 + from) - from;
        const first = end("first");
        const place: Read["places"][number] = [reader.line, reader.column];
        const edge: Edge = [first, end("second")];
        const expected = isRising && edge[0] > edge[1]
          ? "to have its smaller vertex first"
          : set.add(edge);
        if (expected) reader.fail(`${name} ${expected}`, write(edge), ...place);
        if (demands.isAcyclic) places[edges.push(edge) - 1] = place;
        return edge;
      },

      afterRepeat(scope) {
        const size = scope.count(vertices),
          { reading, set, edges = [], places = [] } = reads.get(scope.loop!) ?? {};
        const back = edges.findIndex(backwardsIn(edges));
        if (back >= 0) {
          reading!.reader.fail(`${name} to be on no cycle`, write(edges[back]), ...places[back]);
        }
        if (!demands.isConnected || (set?.components ?? size) <= 1 || plans.has(scope.loop!)) {
          return;
        }
        if (!set) {
          return scope.impossible(
            `${host} has ${size} vertices and no edge, so it is not connected`,
          );
        }
        let lost = 1;
        while (set.rootOf(lost) === 0) lost++;
        const found = `no way from vertex ${from} to vertex ${
          lost + from
        } over the edges that end here`;
        reading!.reader.fail(`${host} to be connected`, found, reading!.reader.line, 1);
      },

      generate: (generating) =>
        planned(generating, (size) => {
          const { loop, style, random } = generating;
          generating.spend(loop!.count);
          return graphOf(size, loop!.count, demands, style.graph ?? {}, random);
        }),

      refit: (_, refitting) =>
        planned(refitting, (size) => {
          const old = refitting.iterationsOf(name) as (Edge | undefined)[];
          const edges = repairedEdges(
            moved(old, graph.oldSizes.get(refitting)!, size, refitting),
            size,
            demands,
          );
          return edges?.map((edge): Edge =>
            isRising && edge[0] > edge[1] ? [edge[1], edge[0]] : edge
          );
        }),

      weight: 4,
      vary([one, other], random) {
        const any = random.between(0, Math.max(one, other) + 3);
        return random.pick<Edge>([[one, any], [any, other], [one, any], [any, other], [
          other,
          one,
        ]]);
      },

      clauses: [
        `an edge of ${code(host)}, given as the two vertices that it ${
          demands.isDirected ? "leads from and to" : "joins"
        }`,
        ...isRising ? ["the first is less than the second"] : [],
      ],
      python: {
        code: PYTHON,
        data: { host, from, repeat: (repeat.line as Repeat).as, ...demands },
      },
    });
    return { ...value, kind: "edge", host, demands };
  },
};

/** The numbers of edges that a graph has room for. */
function needsOf(count: Formula, vertices: Bound, demands: Demands): Need[] {
  const { isConnected, isForest, isDirected, isAcyclic, isRising, hasLoops, hasParallels } =
    demands;
  const needs: Need[] = isConnected ? [[vertices, sum(count, 1)]] : [];
  if (isForest) needs.push([count, maximum(0, difference(vertices, 1))]);
  if (isForest || hasParallels) return needs;
  const twice = isDirected && !isAcyclic && !isRising ? 1 : 2;
  return [...needs, [
    product(twice, count),
    product(vertices, sum(vertices, hasLoops ? twice - 1 : -1)),
  ]];
}

/** The old edges on a new number of vertices. Copies of a smaller graph are chained, each to the last vertex of the one before. */
function moved(
  edges: (Edge | undefined)[],
  old: number,
  size: number,
  { resizing }: Refitting,
): (Edge | undefined)[] {
  const copies = new Map<Edge, number>();
  return edges.map((edge) => {
    if (!edge || size === 0) return undefined;
    const copy = copies.set(edge, (copies.get(edge) ?? -1) + 1).get(edge)!;
    const [from, to] = edge.map((vertex) =>
      size < old
        ? Math.min(size, resizing.moved(vertex + 1, old, size, 0)) - 1
        : (vertex + (size > old ? copy * (old - 1) : 0)) % size
    );
    return [from, to];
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
