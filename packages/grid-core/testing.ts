/** Checks that each problem's tests share. Not published. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { InputError } from "./input/errors.ts";
import { type Layout, Library, type ParseOptions, type Problem, Random } from "./kit.ts";

/** Seeded inputs from each family in turn, of 2 to `maxSize` cells a side. */
export function* smallInputs(
  problem: Problem,
  count: number,
  maxSize: number,
): Generator<Layout[]> {
  const random = new Random(2026);
  const families = problem.families.filter(({ kind }) => kind !== "bulk");
  for (let at = 0; at < count; at++) {
    yield families[at % families.length].make(random, random.between(2, maxSize));
  }
}

/** The solver and the explanations give the reference's answers, and the explanations replay. */
export function assertAgrees(
  problem: Problem,
  layouts: Layout[],
  expected = problem.reference(layouts),
): void {
  const library = new Library(problem);
  const input = problem.write(layouts);
  assert.deepEqual(library.answer(input), expected, `the solver is wrong on\n${input}`);
  const explanations = library.explain(layouts);
  assert.deepEqual(
    explanations.map(({ answer }) => answer),
    expected,
    `the explanation is wrong on\n${input}`,
  );
  library.replay(layouts, explanations);
}

/** Each input, written with `|` for a line break, is refused with exactly its message. */
export function assertRefuses(
  problem: Problem,
  messages: Record<string, string>,
  options?: ParseOptions,
): void {
  for (const [input, message] of Object.entries(messages)) {
    assert.throws(() => new Library(problem).parse(input.replaceAll("|", "\n"), options), {
      constructor: InputError,
      message,
    });
  }
}

/**
 * At full size and seed 1, each family gives the bytes of its hash, which are the same everywhere,
 * and the answers that the textbook C++ baseline gave for them. A long list is pinned by its hash.
 */
export function assertPinned(
  problem: Problem,
  pins: Record<string, [hash: string, answers: string]>,
): void {
  const hash = (text: string): string =>
    createHash("sha256").update(text).digest("hex").slice(0, 12);
  assert.deepEqual(problem.families.map(({ name }) => name), Object.keys(pins));
  for (const { name, kind, make } of problem.families) {
    const input = problem.write(make(new Random(1), problem.sizes.statement));
    const answers = new Library(problem).answer(input, { strict: kind !== "bulk" }).join(" ");
    assert.deepEqual([name, hash(input), kind === "bulk" ? hash(answers) : answers], [
      name,
      ...pins[name],
    ]);
  }
}
