import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Random } from "@gridproof/grid-core/kit";
import { inputAccount } from "./account.ts";
import { contractEdges } from "./edit/contract.ts";
import { grow } from "./edit/grow.ts";
import { refit } from "./edit/refit.ts";
import { EDITS } from "./edit/shrink.ts";
import { vary } from "./edit/vary.ts";
import { generalFamilies } from "./generate/families.ts";
import { graphDrawingsOf } from "./graph_pictures.ts";
import { partsOf } from "./language/lines.ts";
import { formatOf } from "./testing.ts";
import type { Format } from "./values/value.ts";
import { validate } from "./walk/read.ts";
import { write } from "./walk/write.ts";

const roads = (keys: string, edges = "0..600") =>
  formatOf(
    "N M s\nrepeat M\n  e w",
    `N: 1..300\nM: ${edges}\ng: { vertices: N, ${keys} }\ns: { vertex: g }\ne: { edge: g }\nw: 1..9`,
  );
const tree = formatOf(
  "N s\nrepeat N-1\n  e",
  "N: 1..300\ng: { vertices: N, tree: true }\ns: { vertex: g }\ne: { edge: g }",
);
const read = (format: Format, text: string) => validate(format, Buffer.from(text));

/** A family's largest input, whose edges are its lines after the first. */
function made(format: Format, name: string, refused = 0) {
  const family = generalFamilies(format, assert.fail).find((family) => family.name === name)!;
  return parsed(family.text(new Random(1), 600, refused));
}

function parsed(text: string) {
  const [[N], ...edges] = text.trim().split("\n").map((line) => line.split(" ").map(Number));
  const beside = (vertex: number) =>
    edges.flatMap(([from, to]) => from === vertex ? [to] : to === vertex ? [from] : []);
  const depths = new Map([[1, 0]]);
  for (const [vertex, depth] of depths) {
    for (const next of beside(vertex)) if (!depths.has(next)) depths.set(next, depth + 1);
  }
  return { N, edges, beside, depths, depth: Math.max(...depths.values()) };
}

Deno.test("each fault of a graph is named, with its line and column", () => {
  for (
    const [keys, text, message] of [
      ["", "3 1 1\n1 4 5", "2, column 3: expected e's second vertex (a whole number from 1 to 3)"],
      ["", "3 0 4", "1, column 5: expected s (a whole number from 1 to 3)"],
      ["simple: true", "3 1 1\n2 2 5", "2, column 1: expected e to join two different vertices"],
      ["simple: true", "3 2 1\n1 2 5\n2 1 5", "3, column 1: expected e to differ from the earlier"],
      ["tree: true", "4 3 1\n1 2 5\n2 3 5\n3 1 5", "4, column 1: expected e to close no cycle"],
      [
        "connected: true",
        "4 2 1\n1 2 5\n2 4 5",
        "3, column 1: expected g to be connected, found no way from vertex 1 to vertex 3",
      ],
      ["connected: true", "2 0 1", "1: with the numbers so far, g has 2 vertices and no edge"],
      [
        "directed: true, acyclic: true",
        "4 4 1\n1 2 5\n2 3 5\n3 2 5\n3 4 5",
        "4, column 1: expected e to be on no cycle, found 3 2",
      ],
    ]
  ) {
    assert.throws(() => read(roads(keys), `${text}\n`), (error: Error) => {
      assert.ok(error.message.startsWith(`line ${message}`), error.message);
      return true;
    });
  }
});

Deno.test("a graph that is described wrongly, or cannot be, is refused with its line", () => {
  const simple = "N: 2..5\ng: { vertices: N, simple: true }\ne: { edge: g }";
  for (
    const [input, values, message] of [
      [
        "N\nrepeat 11\n  e",
        simple,
        /line 8: cannot make an input: g cannot have \d vertices and 11 edges/,
      ],
      ["N\ne", simple, /line 7: e must stand in a repeat/],
      ["repeat 2\n  N\n  e", simple, /e must stand in a repeat after N/],
      ["N g\nrepeat 2\n  e", simple, /line 7: g is a graph, so leave it out of input/],
      [
        "N\nrepeat 2\n  e f",
        `${simple}\nf: { edge: g }`,
        /line 9: all edges of g must come from one name/,
      ],
      [
        'N\nrepeat 2\n  one of\n    "1" e',
        simple,
        /line 9: all edges of g must come from one name/,
      ],
      ["N", "N: 1..1e9\ng: { vertices: N }", /line 5: N can pass 1e7/],
    ] as const
  ) assert.throws(() => formatOf(input, values), message);
});

Deno.test("the families of a tree have the shapes that they name", () => {
  const path = made(tree, "big-path");
  assert.deepEqual([path.N, path.depths.get(300), path.edges[0]], [300, 299, [1, 2]]);
  assert.deepEqual(made(tree, "big-path-backwards").edges[0], [299, 300]);
  assert.deepEqual(made(tree, "big-path-reversed").edges[0], [300, 299]);
  const shuffled = made(tree, "big-path-shuffled");
  assert.equal(shuffled.depths.get(300), 299);
  assert.ok(shuffled.edges.filter(([from, to]) => to === from + 1).length < 9);
  assert.equal(made(tree, "big-star").beside(1).length, 299);
  assert.ok(made(tree, "big-star-reversed").edges.every(([, to]) => to === 300));
  const shallow = made(tree, "big-shallow-tree");
  assert.ok(
    shallow.edges.some(([from, to]) =>
      shallow.depths.get(Math.max(from, to))! < shallow.depths.get(Math.min(from, to))!
    ),
  );
  const depths = ["caterpillar", "broom", "binary-tree"].map((name) =>
    made(tree, `big-${name}`).depth
  );
  assert.deepEqual(depths, [150, 151, 8]);
  assert.ok(made(tree, "big-shallow-tree").depth < 30 && made(tree, "big-deep-tree").depth > 60);
});

Deno.test("a graph's sizes suit its shape, and further edges keep a path long", () => {
  const graph = roads("simple: true, connected: true");
  const sizes = ["path", "cycle", "clique", "diamonds"].map((name) => made(graph, `big-${name}`))
    .map(({ N, edges }) => [N, edges.length]);
  assert.deepEqual(sizes, [[300, 299], [300, 300], [34, 561], [300, 398]]);
  const { edges, depth } = made(graph, "big-path-reversed");
  assert.ok(edges.length === 600 && depth > 140, `${depth}`);
  assert.ok(made(roads("simple: true"), "big-components").depths.size <= 4);
  const parallel = made(roads(""), "big-parallel").edges.map(([from, to]) => `${from} ${to}`);
  assert.ok(
    parallel.some((edge) => /^(\d+) \1$/.test(edge)) && new Set(parallel).size < parallel.length,
  );
});

Deno.test("a graph with room for just its edges is filled", () => {
  for (
    const [keys, count] of [
      ["simple: true", "N*(N-1)/2"],
      ["simple: true, directed: true", "N*(N-1)"],
      ["simple: true, directed: true, acyclic: true", "N*(N-1)/2"],
      ["simple: true, loops: true", "N*(N+1)/2"],
    ]
  ) {
    const format = formatOf(
      `N\nrepeat ${count}\n  e`,
      `N: 9\ng: { vertices: N, ${keys} }\ne: { edge: g }`,
    );
    for (const { text } of generalFamilies(format, assert.fail)) {
      read(format, text(new Random(1), 99));
    }
  }
});

Deno.test("integers that look like edges or parents get the shapes of graphs too", () => {
  const pairs = formatOf("N\nrepeat N-1\n  u v", "N: 2..300\nu: 1..N\nv: 1..N");
  assert.equal(made(pairs, "big-path").depth, 299);
  assert.equal(made(pairs, "big-star").beside(1).length, 299);
  // After a validator has refused one, any family tries a tree.
  assert.deepEqual([0, 1].map((refused) => made(pairs, "largest", refused).depths.size), [1, 300]);
  const queries = formatOf(
    'N\nrepeat 300\n  one of\n    "0" a b\n    "1" c d',
    "N: 2..300\na: 1..N\nb: 1..N\nc: 1..N\nd: 1..N",
  );
  assert.ok(made(queries, "big-star").edges.filter(([, hub]) => hub === 1).length >= 299);
  const parents = formatOf("N\np", "N: 7\np: { rows: 1, columns: N-1, numbers: 1..index }");
  assert.deepEqual(made(parents, "big-binary-tree").edges, [[1, 1, 2, 2, 3, 3]]);
  const cells = formatOf(
    "N\ng\nrepeat 9\n  r c",
    'N: 2..9\ng: { rows: N, columns: N, cells: "." }\nr: 1..N\nc: 1..N',
  );
  assert.ok(!generalFamilies(cells).some(({ name }) => name === "big-path"));
});

Deno.test("shrinking drops a leaf or contracts an edge, and the vertices follow", () => {
  const contracted = (format: Format, text: string) => {
    const input = read(format, text), [part] = partsOf(format.lines, input);
    return Array.from(
      contractEdges(format, part),
      (change) => write(format, refit(format, input, { part: part.fields, ...change() })),
    );
  };
  assert.deepEqual(contracted(tree, "4 4\n1 2\n2 3\n2 4\n").slice(-3), [
    "3 3\n1 2\n1 3\n",
    "3 3\n1 2\n2 3\n",
    "3 2\n1 2\n2 3\n",
  ]);
  assert.ok(
    EDITS.some((edits) =>
      edits(tree, read(tree, "4 4\n3 4\n1 4\n2 3\n")).some((edit) =>
        write(tree, edit() ?? read(tree, "1 1\n")) === "3 3\n1 3\n2 3\n"
      )
    ),
  );
  // Of the two edges that become parallel, one goes.
  assert.equal(
    contracted(roads("simple: true"), "3 3 3\n1 2 7\n2 3 8\n3 1 9\n").at(-1),
    "2 1 1\n1 2 7\n",
  );
});

Deno.test("vertices lie at a shape's ends, and a variation moves an edge", () => {
  const pair = formatOf(
    "N s t\nrepeat N-1\n  e",
    "N: 2..300\ng: { vertices: N, tree: true }\ns: { vertex: g }\nt: { vertex: g }\ne: { edge: g }",
  );
  const path = generalFamilies(pair).find(({ name }) => name === "big-path")!;
  assert.match(path.text(new Random(1), 300), /^300 1 300\n/);
  const single = formatOf("repeat 1\n  e", "g: { vertices: 3 }\ne: { edge: g }"),
    random = new Random(1);
  const varied = Array.from(
    { length: 99 },
    () => write(single, vary(single, read(single, "1 2\n"), random)),
  );
  assert.ok(varied.includes("1 3\n") && varied.includes("2 1\n"));
});

Deno.test("a small tree grows into a chain of its copies", () => {
  const lengthening = { way: "tile" } as const;
  const grown = grow(
    tree,
    read(tree, "3 1\n1 2\n1 3\n"),
    { lengthening, kept: [], scales: false },
    { side: 7 },
  )!;
  assert.equal(write(tree, grown), "7 1\n1 2\n1 3\n3 4\n3 5\n5 6\n5 7\n");
});

Deno.test("a small graph is drawn with its weights and named vertices, and a large one is not", () => {
  const format = roads("directed: true");
  const [{ title, content }] = graphDrawingsOf(format, read(format, "3 2 2\n1 2 7\n1 2 8\n"), "p");
  assert.equal(title, "p: g, 2 edges");
  assert.deepEqual(content.join("").match(/(?<=>)[^<]+/g), ["7", "8", "1", "2", "s", "3"]);
  assert.equal(new Set(content.filter((markup) => markup.includes("Q"))).size, 2);
  assert.equal(content.filter((markup) => markup.includes("rotate")).length, 2);
  assert.deepEqual([...graphDrawingsOf(format, read(format, "31 0 1\n"), "p")], []);
});

Deno.test("the account of a graph says all that is demanded of it", () => {
  assert.ok(
    inputAccount({ format: roads("directed: true, acyclic: true, simple: true, connected: true") })
      .includes(
        "`g` is a directed graph with `N` vertices, numbered from 1; it has no cycles and no parallel edges; it is connected, if directions are ignored.",
      ),
  );
  assert.match(
    inputAccount({ format: roads("directed: true") }),
    /from 1; it may have loops and parallel edges\.\n/,
  );
  assert.match(
    inputAccount({ format: tree }),
    /`g` is a tree with `N` vertices, numbered from 1\.\n/,
  );
});
