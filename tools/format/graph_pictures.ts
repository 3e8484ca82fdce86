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
const STEP = 84;
const CENTRED = {
  "text-anchor": "middle",
  "paint-order": "stroke",
  stroke: PAPER,
  "stroke-width": 4,
};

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
        content: markupOf(points, edges, marks, graph),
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
      if (name === graph.guests.edge) {
        const rest = names.filter((other) => other !== name).map((other) =>
          values[other].write(fields[other])
        );
        edges.push([fields[name] as Edge, rest.join(" ").slice(0, MOST.letters)]);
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
    const radius = Math.max(STEP, size * STEP / 4.5);
    return Array.from({ length: size }, (_, vertex): Point => {
      const angle = 2 * Math.PI * vertex / size;
      return [STEP + radius * (1 + Math.sin(angle)), STEP + radius * (1 - Math.cos(angle))];
    });
  }
  const points: Point[] = [];
  let leaves = 0;
  const hang = (vertex: number, depth: number): number => {
    points[vertex] = [0, (depth + 0.5) * STEP];
    const below = edges.filter((edge) => edge.includes(vertex)).map(([from, to]) =>
      from + to - vertex
    )
      .filter((next) => !points[next]).map((next) => hang(next, depth + 1));
    return points[vertex][0] = below.length > 0 ? (below[0] + below.at(-1)!) / 2 : ++leaves * STEP;
  };
  for (let vertex = 0; vertex < size; vertex++) if (!points[vertex]) hang(vertex, 0);
  return points;
}

function markupOf(
  points: Point[],
  edges: [Edge, string][],
  marks: string[][],
  { from, demands }: Graph,
): string[] {
  const [lines, texts]: string[][] = [[], []];
  for (const parallel of Map.groupBy(edges, ([edge]) => `${edge.toSorted()}`).values()) {
    for (const [at, [[start, end], text]] of parallel.entries()) {
      const [[x, y], [toX, toY]] = [points[start], points[end]];
      // Parallel edges bend apart, and a loop is a ring above its vertex.
      const length = Math.hypot(toX - x, toY - y) || 1, ring = 13 + 7 * at;
      const bend = Math.sign(end - start) * 44 * (at - (parallel.length - 1) / 2) / length;
      const [byX, byY] = [(x + toX) / 2 + bend * (toY - y), (y + toY) / 2 - bend * (toX - x)];
      const d = start === end
        ? `M${x} ${y - 5}a${ring} ${ring} 0 1 1 1 0`
        : `M${x} ${y}Q${byX} ${byY} ${toX} ${toY}`;
      lines.push(tag("path", { d, fill: "none", stroke: MUTED, "stroke-width": 2 }));
      // Off the middle, where edges across a circle meet.
      const along = (start: number, by: number, end: number): number =>
        0.36 * start + 0.48 * by + 0.16 * end;
      const [textX, textY] = start === end
        ? [x, y - 5 - 2 * ring]
        : [along(x, byX, toX), along(y, byY, toY)];
      if (text) texts.push(label(text, textX, textY, 13, { ...CENTRED, fill: INKS.blue }));
      if (!demands.isDirected || start === end) continue;
      const transform = `translate(${toX} ${toY}) rotate(${
        Math.atan2(toY - byY, toX - byX) * 180 / Math.PI
      })`;
      lines.push(tag("path", { d: `M${-RADIUS} 0l-12 5v-10z`, fill: MUTED, transform }));
    }
  }
  const vertices = points.flatMap(([x, y], vertex) => [
    tag("circle", {
      cx: x,
      cy: y,
      r: RADIUS,
      fill: PAPER,
      stroke: marks[vertex] ? INKS.orange : INKS.black,
      "stroke-width": 2,
    }),
    label(vertex + from, x, y, 14, { "text-anchor": "middle", "font-weight": 700 }),
    ...marks[vertex]
      ? [
        label(marks[vertex].join(", ").slice(0, MOST.letters), x, y + 2 * RADIUS - 3, 13, {
          ...CENTRED,
          fill: INKS.orange,
        }),
      ]
      : [],
  ]);
  return [...lines, ...vertices, ...texts];
}
