import type { Reader } from "@gridproof/grid-core";
import { backwardsIn, type Edge, EdgeSet } from "../../shapes/edges.ts";
import type { Graph } from "../collections/graph.ts";

/** Reads the edges of one graph of an input, and holds them to what is demanded. Messages call each `name`. */
export class EdgeReader {
  /** Only a graph that may have no cycle along its directions is kept. */
  readonly #edges: Edge[] = [];
  readonly #places: [line: number, column: number][] = [];

  constructor(
    readonly reader: Reader,
    readonly name: string,
    readonly graph: Graph,
    readonly set: EdgeSet,
  ) {}

  next(): Edge {
    const { reader, name, graph: { from }, set, set: { vertices, demands } } = this;
    const end = (which: string): number =>
      reader.integer(`${name}'s ${which} vertex`, from, vertices - 1 + from) - from;
    const first = end("first"), { line, column } = reader;
    const edge: Edge = [first, end("second")];
    const isTurned = demands.isRising && edge[0] > edge[1];
    const expected = isTurned ? "to have its smaller vertex first" : set.add(edge);
    if (expected) this.#refuse(edge, expected, line, column);
    if (demands.isAcyclic) this.#places[this.#edges.push(edge) - 1] = [line, column];
    return edge;
  }

  finish(): void {
    const { reader, graph: { name, from }, set } = this;
    const back = this.#edges.findIndex(backwardsIn(this.#edges));
    if (back >= 0) this.#refuse(this.#edges[back], "to be on no cycle", ...this.#places[back]);
    if (!set.demands.isConnected || set.components === 1) return;
    let lost = 1;
    while (set.rootOf(lost) === 0) lost++;
    const found = `no way from vertex ${from} to vertex ${lost + from}`;
    reader.fail(`${name} to be connected`, `${found} over the edges that end here`, reader.line, 1);
  }

  #refuse(edge: Edge, expected: string, line: number, column: number): never {
    const found = edge.map((end) => end + this.graph.from).join(" ");
    return this.reader.fail(`${this.name} ${expected}`, found, line, column);
  }
}
