/** Draws the small graphs of an input. */
import { type Drawing, INKS, label, MUTED, PAPER, tag } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { type Input, namesIn, type Part, partsOf } from "./language/lines.ts";
import { type Edge, EdgeSet } from "./shapes/edges.ts";
import { type Graph, isGraph } from "./values/collections/graph.ts";
import type { Format } from "./values/value.ts";

type Point = [x: number, y: number];

const MOST = { vertices: 30, edges: 60, letters: 24 };
const RADIUS = 15;
const STEP = 120;
const LINE = { fill: "none", stroke: MUTED, "stroke-width": 2 };
const CENTRED = { "text-anchor": "middle" };
/** A pale edge keeps a text clear of the lines under it. */
const CLEAR = { "paint-order": "stroke", stroke: PAPER, "stroke-width": 4 };

export function* graphDrawingsOf(format: Format, input: Input, title: string): Generator<Drawing> {
  for (const part of partsOf(format.lines, input)) {
    for (const graph of namesIn(part.lines).map((name) => format.values[name]).filter(isGraph)) {
      const size = part.fields[graph.name] as number;
      if (size < 1 || size > MOST.vertices) continue;
      const { edges, marks } = contentsOf(format, part, graph);
      if (edges.length > MOST.edges) continue;
      const points = placesOf(size, edges.map(([edge]) => edge), graph);
      yield {
        title: `${title}: ${graph.name}, ${count(edges.length, "edge")}`,
        width: Math.max(...points.map(([x]) => x)) + STEP,
        height: Math.max(...points.map(([, y]) => y)) + STEP / 2,
        content: [
          ...edgesMarkup(points, edges, graph.demands.isDirected),
          ...points.map((point, vertex) => vertexMarkup(point, vertex + graph.from, marks[vertex])),
        ],
      };
    }
  }
}

/** Each edge with the rest of its line, and for each vertex the names that it has outside any repeat. */
function contentsOf(
  { values }: Format,
  part: Part,
  graph: Graph,
): { edges: [Edge, string][]; marks: string[][] } {
  const [edges, marks]: [[Edge, string][], string[][]] = [[], []];
  for (const { fields, lines } of partsOf(part.lines, part.fields)) {
    const names = namesIn(lines);
    for (const name of names.filter((name) => values[name].host === graph.name)) {
      if (values[name].kind === "edge") {
        const rest = names.map((other) => other === name ? "" : values[other].write(fields[other]));
        edges.push([fields[name] as Edge, rest.filter(Boolean).join(" ").slice(0, MOST.letters)]);
      } else if (fields === part.fields) {
        (marks[fields[name] as number - graph.from] ??= []).push(name);
      }
    }
  }
  return { edges, marks };
}

/** A forest hangs from the least vertex of each tree. Any other graph stands on a circle. */
function placesOf(size: number, edges: Edge[], { demands }: Graph): Point[] {
  const forest = new EdgeSet(size, { ...demands, isForest: true });
  if (edges.some((edge) => forest.add(edge))) {
    const radius = Math.max(1.2 * STEP, size * STEP / 6);
    return Array.from({ length: size }, (_, vertex): Point => {
      const angle = 2 * Math.PI * vertex / size;
      return [STEP + radius * (1 + Math.sin(angle)), STEP / 2 + radius * (1 - Math.cos(angle))];
    });
  }
  const points: Point[] = [];
  let leaves = 0;
  const hang = (vertex: number, depth: number): number => {
    points[vertex] = [0, (depth + 0.5) * STEP];
    const beside = edges.flatMap(([from, to]) => from === vertex ? to : to === vertex ? from : []);
    const below = beside.filter((next) => !points[next]).map((next) => hang(next, depth + 1));
    return points[vertex][0] = below.length > 0 ? (below[0] + below.at(-1)!) / 2 : ++leaves * STEP;
  };
  for (let vertex = 0; vertex < size; vertex++) if (!points[vertex]) hang(vertex, 0);
  return points;
}

function edgesMarkup(points: Point[], edges: [Edge, string][], isDirected: boolean): string[] {
  const [lines, texts]: string[][] = [[], []];
  for (const parallel of Map.groupBy(edges, ([edge]) => `${edge.toSorted()}`).values()) {
    for (const [at, [[start, end], text]] of parallel.entries()) {
      const [[x, y], [toX, toY]] = [points[start], points[end]];
      // Parallel edges bend apart, and a loop is a ring to the left of its vertex.
      const length = Math.hypot(toX - x, toY - y) || 1, ring = 16 + 10 * at;
      const bend = Math.sign(end - start) * 60 * (at - (parallel.length - 1) / 2) / length;
      const [byX, byY] = [(x + toX) / 2 + bend * (toY - y), (y + toY) / 2 - bend * (toX - x)];
      const way = start === end ? `a${ring} ${ring} 0 1 1 0-1` : `Q${byX} ${byY} ${toX} ${toY}`;
      lines.push(tag("path", { d: `M${x} ${y}${way}`, ...LINE }));
      // Its text is off the middle, where edges across a circle meet.
      const along = (one: number, by: number, other: number): number =>
        0.16 * one + 0.48 * by + 0.36 * other;
      const left = start === end ? x - 2 * ring : along(x, byX, toX);
      const style = { ...CENTRED, ...CLEAR, fill: INKS.blue };
      if (text) texts.push(label(text, left, along(y, byY, toY), 13, style));
      if (!isDirected || start === end) continue;
      const angle = Math.atan2(toY - byY, toX - byX) * 180 / Math.PI;
      const transform = `translate(${toX} ${toY}) rotate(${angle})`;
      lines.push(tag("path", { d: `M${-RADIUS} 0l-12 5v-10z`, fill: MUTED, transform }));
    }
  }
  return [...lines, ...texts];
}

function vertexMarkup([x, y]: Point, number: number, names: string[] = []): string {
  const stroke = names.length > 0 ? INKS.orange : INKS.black;
  const mark = names.join(", ").slice(0, MOST.letters);
  return tag("circle", { cx: x, cy: y, r: RADIUS, ...LINE, fill: PAPER, stroke }) +
    label(number, x, y, 14, { ...CENTRED, "font-weight": 700 }) +
    (mark && label(mark, x + RADIUS + 3, y - RADIUS, 13, { ...CLEAR, fill: INKS.orange }));
}
