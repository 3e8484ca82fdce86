/** A problem in the older interface, and one with only what is needed now. */
import assert from "node:assert/strict";
import type { Command } from "@gridproof/grid-core/cli";
import type { Grid } from "@gridproof/grid-core";
import {
  commandOf,
  type GridProblem,
  type Layout,
  Library,
  libraryOf,
  type Problem,
  rule,
  scatter,
} from "@gridproof/grid-core/kit";
import { runWithFlags } from "./command/flags.ts";
import { sourceOf } from "./input/scanner.ts";

const walls = (grid: Grid) => grid.toRows().join("").split("#").length - 1;
const old: Problem<Grid> = {
  name: "walls",
  limits: { seconds: 1, mebibytes: 64 },
  sizes: { statement: 3, max: 9 },
  symbols: { floor: ".", wall: "#" },
  square: true,
  families: [{
    name: "any",
    about: "",
    kind: "typical",
    make: (random, size) => [old.toLayout(scatter(random, size, size, { "#": 1, ".": 1 }))],
  }],
  *read(reader) {
    const size = reader.integer("N", 1, reader.strict ? 3 : 9);
    reader.endLine();
    const grid = reader.grid(size, size, "#.");
    reader.endInput();
    yield grid;
  },
  solve: (grid) => [walls(grid)],
  explain: (grid) => [{
    explanation: { answer: walls(grid) },
    scene: () => ({
      title: "Walls",
      summary: "Counted.",
      grid,
      terrain: {},
      pieces: [],
      arrows: [],
      steps: { length: 0, at: () => "" },
    }),
  }],
  toLayout: (grid) => ({ rows: grid.toRows(), pairs: [] }),
  write: ([{ rows }]) => [rows.length, ...rows, ""].join("\n"),
  reference: () => [],
  replay: (_, [{ answer }]) => rule(answer >= 0, "no count is negative"),
};

async function run<Board>(command: Command<Board>, input: string, ...args: string[]) {
  let screen = "";
  const write = (bytes: Uint8Array) => (screen += new TextDecoder().decode(bytes), bytes.length);
  const read = sourceOf(new TextEncoder().encode(input));
  return [
    await runWithFlags(
      command,
      args,
      { read, write, writeError: write, interactive: false },
      () => import("./problem/strictly.ts"),
    ),
    screen,
  ];
}

Deno.test("a package that was written against the older interface still runs", async () => {
  const library = new Library(old);
  const layouts: Layout[] = library.parse("2\n#.\n##\n");
  assert.deepEqual(layouts, [{ rows: ["#.", "##"], pairs: [] }]);
  assert.deepEqual([library.solve(layouts), library.explain(layouts)], [[3], [{ answer: 3 }]]);
  assert.match(library.toText(layouts) + await library.toSvg(layouts), /^Walls.*<svg/s);
  assert.throws(() => library.replay(layouts, [{ answer: -1 }]), /negative/);
  assert.throws(() => library.solve([{ rows: ["."], pairs: [[[1], [1]]] as never }]), TypeError);
  const command = {
    name: old.name,
    help: "",
    read: old.read,
    solve: old.solve,
    explainer: () => Promise.resolve(old),
  };
  assert.deepEqual(await run(command, "1\n#\n", "--json"), [0, '{"answer":1}\n']);
  assert.match(`${await run(command, "4\n", "--strict")}`, /^2,.*from 1 to 3/);
});

Deno.test("a problem needs only a name, a format and its answers", async () => {
  const problem: GridProblem<{ K: number; rows: string[] }> = {
    name: "times",
    format: {
      lines: [["N", "K"], ["rows"]],
      values: {
        N: { kind: "integer", min: 1, max: 5 },
        K: { kind: "integer", min: -9, max: 9 },
        rows: { kind: "symbols", rows: "N", columns: "N", cells: ".#" },
      },
    },
    solve: ({ K, rows }) => [K * rows.length],
  };
  assert.deepEqual(libraryOf(problem).solve({ K: -3, rows: ["..", ".#"] }), [-6]);
  assert.deepEqual(await run(commandOf(problem), "1  4\r\n.", "-"), [0, "4\n"]);
  assert.match(
    `${await run(commandOf(problem), "1  4\n.\n", "--strict")}`,
    /^2,.*line 1, column 3/,
  );
  assert.deepEqual(await run(commandOf(problem), "1 4\n.\n", "--json"), [
    2,
    "times: error: times has no explanations\n",
  ]);
});
