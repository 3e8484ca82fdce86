import assert from "node:assert/strict";
import { libraryOf, Random } from "@gridproof/grid-core/kit";
import { misholovac } from "@gridproof/misholovac/problem";
import { list } from "../files.ts";
import { validate } from "../format/mod.ts";
import { boardSize } from "../problem/input.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { scratch } from "../testing.ts";
import { call } from "./testing.ts";

const gen = (...args: string[]) => call({ path: "." }, "gen", "misholovac", ...args);

Deno.test("every judged family keeps to the statement and to its size", () => {
  for (const problem of PROBLEMS.filter(({ families }) => families)) {
    for (const { name, text } of problem.families!.filter(({ kind }) => kind !== "bulk")) {
      for (let seed = 0; seed < 60; seed++) {
        const size = 2 + seed % 20;
        const input = new TextEncoder().encode(text(new Random(seed), size));
        assert.doesNotThrow(
          () => validate(problem.format, input),
          `${problem.name} ${name} ${seed}`,
        );
        assert.ok(boardSize(problem, input).split(" x ").every((side) => +side <= size));
      }
    }
  }
});

Deno.test("gen prints a family's input, and lists the families", async () => {
  const [family] = misholovac.families!;
  assert.equal(
    (await gen("--family", family.name, "--size", "7", "--seed", "9")).stdout,
    misholovac.write(family.make(new Random(9), 7)),
  );
  assert.deepEqual(
    (await gen("--list")).stdout.match(/^\S+/gm),
    misholovac.families!.map(({ name }) => name),
  );
});

Deno.test("gen refuses what it cannot make", async () => {
  for (
    const [args, message] of [
      [[], /one of --family/],
      [["--family", "nope"], /expected a family \(open, .*found "nope"/],
      [["--family", "open", "--size", "161"], /--size needs a whole number from 2 to 160/],
      [["--family", "open", "--seed", "1.5"], /--seed needs a whole number/],
      [["--family", "--list"], /--family needs a value/],
    ] as const
  ) {
    const { status, stderr } = await gen(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

Deno.test("a suite is numbered pairs with an index, and replaces no file", async () => {
  using folder = scratch();
  assert.equal((await gen("--suite", folder.path)).status, 0);
  const numbers = folder.read("index.tsv").match(/^\d+/gm)!;
  assert.deepEqual(
    new Set(list(folder.path)),
    new Set([...numbers.flatMap((number) => [`${number}.in`, `${number}.out`]), "index.tsv"]),
  );
  assert.equal(numbers[0], "1".padStart(numbers.at(-1)!.length, "0"));
  for (const number of numbers.slice(0, 30)) {
    const puzzle = libraryOf(misholovac).parse(folder.read(`${number}.in`), { strict: true });
    assert.equal(folder.read(`${number}.out`), misholovac.reference!(puzzle).join("\n") + "\n");
  }
  assert.match((await gen("--suite", folder.path)).stderr, /not empty/);
});

Deno.test("gen prints the very input that the judge names", async () => {
  using folder = scratch({
    "p.yaml": "input: |\n  H W\n  l r\n  g\nvalues:\n  H: 2..300\n  W: 1..300\n" +
      '  l: 1..H\n  r: l+1..H\n  g: { rows: H, columns: W, cells: ".#" }\n',
  });
  // These fail on a fixed small case, in the search, and at full size.
  for (const [least, count] of [[4, 0], [10, 500], [300, 0]]) {
    const program = ["sh", "-c", `read H W; [ $H -lt ${least} ]`];
    const flags = ["--json", "--seed=3", `--count=${count}`, "--shrink-time=0", `--out=${least}`];
    const { stdout } = await call(folder, "judge", "p.yaml", ...flags, "--", ...program);
    const [, family, size, seed] = /^(\S+), size (\d+), seed (\d+)$/
      .exec(JSON.parse(stdout).failure.case)!;
    assert.equal(
      (await call(folder, "gen", "p.yaml", "--family", family, "--size", size, "--seed", seed))
        .stdout,
      folder.read(`${least}/failure.in`),
    );
  }
});

Deno.test("with no grid, --size bounds the repeats", async () => {
  using folder = scratch({
    "p.yaml": "input: |\n  N\n  repeat N\n    x\nvalues:\n  N: 1..1000\n  x: 1..9\n",
    "q.yaml": "input: N\nvalues:\n  N: 7\n",
  });
  const first = async (file: string, ...flags: string[]) =>
    parseInt((await call(folder, "gen", file, "--family", "largest", ...flags)).stdout);
  assert.deepEqual(
    [
      await first("p.yaml", "--size", "4"),
      await first("p.yaml"),
      await first("q.yaml", "--size", "4"),
    ],
    [4, 1000, 7],
  );
});
