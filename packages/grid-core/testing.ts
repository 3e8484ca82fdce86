/** Checks that each problem's tests share. Not published. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { race } from "./command/kernel_first.ts";
import { runPlainly } from "./command/start.ts";
import { InputError } from "./input/errors.ts";
import { sourceOf } from "./input/scanner.ts";
import type { Kernel } from "./kernel/host.ts";
import { answersTo, type GridProblem, libraryOf, paint, type ParseOptions, Random } from "./kit.ts";
import type { Cell, Grid } from "./structures/grid.ts";

type Problem<Data = unknown> = GridProblem<Data, unknown>;

/** Round the edges of bytes, tiles, vectors and words. */
export const EDGE_SIZES = [
  2,
  3,
  6,
  7,
  8,
  9,
  14,
  15,
  16,
  17,
  23,
  24,
  25,
  31,
  32,
  33,
  55,
  56,
  62,
  63,
  64,
  65,
  127,
  128,
  129,
];

/** Seeded inputs from each family in turn, of 2 to `maxSize` cells a side. */
export function* smallInputs<Data>(
  problem: Problem<Data>,
  count: number,
  maxSize: number,
): Generator<Data> {
  const random = new Random(2026);
  const families = problem.families.filter(({ kind }) => kind !== "bulk" && kind !== "extreme");
  for (let at = 0; at < count; at++) {
    yield families[at % families.length].make(random, random.between(2, maxSize));
  }
}

/** The plain solver, the kernel and the explanations give the reference's answers, and those replay. */
export function assertAgrees<Data>(
  problem: Problem<Data>,
  input: Data,
  expected = problem.reference(input),
): void {
  const library = libraryOf(problem);
  const explanations = library.explain(input);
  assert.deepEqual(
    {
      plain: plainAnswers(problem, input),
      kernel: library.solve(input),
      explained: explanations.map(({ answer }) => answer),
    },
    { plain: expected, kernel: expected, explained: expected },
    problem.write(input),
  );
  library.replay(input, explanations);
}

export function plainAnswers<Data>(problem: Problem<Data>, input: Data): number[] {
  return libraryOf(problem).use(input, problem.plain).flat();
}

/** On every family, at each size. */
export function assertKernelMatchesPlain(problem: Problem, sizes: number[]): void {
  const random = new Random(9);
  for (const { name, make } of problem.families.filter(({ kind }) => kind !== "bulk")) {
    for (const size of sizes) {
      const input = make(random, size);
      assert.deepEqual(
        libraryOf(problem).solve(input),
        plainAnswers(problem, input),
        `${name}, size ${size}`,
      );
    }
  }
}

/**
 * A run that starts on the kernel prints just what the parser and the plain solver do, in
 * whatever pieces the input comes and however it is spoilt. A clean one needs no parser.
 */
export async function assertExpressMatchesCareful(
  problem: Problem,
  kernel: Kernel,
  maxSize: number,
): Promise<void> {
  const random = new Random(3);
  const run = async (text: string, piece: number, isExpress: boolean) => {
    const source = sourceOf(new TextEncoder().encode(text));
    const read = (into: Uint8Array) => source(into.subarray(0, random.between(1, piece)));
    const printed = { stdout: "", stderr: "", status: 0 };
    const onto = (stream: "stdout" | "stderr") =>
    (
      bytes: Uint8Array,
    ) => (printed[stream] += new TextDecoder().decode(bytes), bytes.length);
    kernel.begin();
    const handover = isExpress
      ? race(kernel, { readSync: read }, { writeSync: onto("stdout") })
      : undefined;
    if (isExpress && !handover) return { printed, wasClean: true };
    const command = isExpress ? problem : { ...problem, solve: problem.plain };
    printed.status = await runPlainly(command, {
      read,
      write: onto("stdout"),
      writeError: onto("stderr"),
      interactive: false,
    }, handover);
    return { printed, wasClean: false };
  };
  let clean = 0;
  for (const input of smallInputs(problem, 600, maxSize)) {
    const text = problem.write(input);
    const tidy = random.pick([
      text,
      text.slice(0, -1),
      text.replaceAll("\n", "\r\n"),
      text.replaceAll("\n", " \n") + "\n",
    ]);
    const at = random.pick([
      random.between(0, text.length),
      random.between(0, 12),
      text.length - random.between(0, 12),
    ]);
    const extra = random.pick([..." \t\n\r\n.#*Xx01?\x1a\ufeff", "", "\nHeading\n", "99999999999"]);
    const spoilt = text.slice(0, at) + extra + text.slice(at + random.pick([0, 1, 1, text.length]));
    const lines = text.split("\n");
    const late = random.between(0, lines.length - 1);
    const indented = lines.with(late, ` ${lines[late]}`).join("\n");
    for (const variant of [tidy, spoilt, indented]) {
      const express = await run(variant, random.pick([1, 7, 100, 1 << 16]), true);
      assert.deepEqual(
        express.printed,
        (await run(variant, 1 << 16, false)).printed,
        JSON.stringify(variant),
      );
      if (variant !== tidy || express.printed.stderr !== "") continue;
      assert.ok(express.wasClean, JSON.stringify(variant));
      clean++;
    }
  }
  assert.ok(clean > 400);
}

/** Each input, written with `|` for a line break, is refused with exactly its message. */
export function assertRefuses(
  problem: Problem,
  messages: Record<string, string>,
  options?: ParseOptions,
): void {
  for (const [input, message] of Object.entries(messages)) {
    assert.throws(() => libraryOf(problem).parse(input.replaceAll("|", "\n"), options), {
      constructor: InputError,
      message,
    });
  }
}

/**
 * Opens a tree of one-cell corridors in a grid of "#", and gives its cells. Each is one of `steps`
 * from the last, and no other open cell is within `steps` of it. `turns` says which step may follow which.
 */
export function carveCorridors(
  grid: Grid,
  random: Random,
  steps: Cell[],
  turns: (step: Cell, last?: Cell) => boolean = () => true,
): Cell[] {
  const isInside = (cell: Cell) => cell.every((at) => at >= 1 && at <= grid.rows);
  const isOpen = (cell: Cell) => isInside(cell) && grid.at(...cell) !== "#".charCodeAt(0);
  const plus = (cell: Cell, step: Cell): Cell => [cell[0] + step[0], cell[1] + step[1]];
  const cells: Cell[] = [[1, 1]];
  paint(grid, ".", [1, 1]);
  for (const trail: [Cell, Cell?][] = [[[1, 1]]]; trail.length > 0;) {
    const [here, last] = trail.at(-1)!;
    const ways = steps.filter((step) => {
      const next = plus(here, step);
      return turns(step, last) && isInside(next) && !isOpen(next) &&
        steps.filter((other) => isOpen(plus(next, other))).length === 1;
    });
    if (ways.length === 0) trail.pop();
    else {
      const step = random.pick(ways);
      trail.push([plus(here, step), step]);
      cells.push(plus(here, step));
      paint(grid, ".", cells.at(-1)!);
    }
  }
  return cells;
}

/**
 * At full size and seed 1, each family gives the bytes of its hash, which are the same everywhere,
 * and the answers that the textbook C++ baseline gave for them. A long list is pinned by its hash.
 */
export function assertPinned(
  problem: Problem,
  size: number,
  pins: Record<string, [hash: string, answers: string]>,
): void {
  const hash = (text: string): string =>
    createHash("sha256").update(text).digest("hex").slice(0, 12);
  assert.deepEqual(problem.families.map(({ name }) => name), Object.keys(pins));
  for (const { name, kind, make } of problem.families) {
    const input = problem.write(make(new Random(1), size));
    const answers = answersTo(problem, input, { strict: kind !== "bulk" }).join(" ");
    assert.deepEqual([name, hash(input), kind === "bulk" ? hash(answers) : answers], [
      name,
      ...pins[name],
    ]);
  }
}
