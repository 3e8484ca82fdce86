/**
 * The fewest moves for a bishop on a board with pawns (AtCoder ABC246 E).
 *
 * Every function checks its arguments. It throws a `TypeError` for a value of the wrong shape,
 * and an {@linkcode InputError} for a puzzle that breaks the rules or is past a limit.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { explain, parse, replay, solve } from "@gridproof/bishop";
 *
 * const puzzle = parse("3\n1 1\n1 3\n.#.\n...\n#..\n");
 * assert.equal(solve(puzzle), 2);
 * assert.deepEqual(explain(puzzle).route, [[1, 1], [2, 2], [1, 3]]);
 * assert.throws(() => replay(puzzle, { answer: 1, route: [[1, 1], [1, 3]] }), /diagonal/);
 * ```
 * @module
 */
import type { Cell } from "@gridproof/grid-core";
import {
  type Layout,
  Library,
  type ParseOptions,
  type TextOptions,
} from "@gridproof/grid-core/kit";
import type { Explanation } from "./explain/explain.ts";
import { bishop } from "./problem.ts";

export { type Cell, InputError } from "@gridproof/grid-core";
export { type ParseOptions, ReplayError, type TextOptions } from "@gridproof/grid-core/kit";
export type { Explanation };

/** A board and the question about it. */
export interface Puzzle {
  /** N strings of N squares: `.` is empty and `#` a pawn. */
  rows: readonly string[];
  /** Where the bishop stands. */
  start: Cell;
  /** Where it should go. */
  goal: Cell;
}

const library = new Library(bishop);

/** Reads an input, as the command does. */
export function parse(input: string | Uint8Array, options?: ParseOptions): Puzzle {
  const [{ rows, pairs: [[start, goal]] }] = library.parse(input, options);
  return { rows, start, goal };
}

/** The fewest moves, or -1. O(N²). */
export function solve(puzzle: Puzzle): number {
  return library.solve(layouts(puzzle))[0];
}

/** The answer with a shortest route, as `--json` prints it. */
export function explain(puzzle: Puzzle): Explanation {
  return library.explain(layouts(puzzle))[0];
}

/** What `--explain` prints. */
export function toText(puzzle: Puzzle, options?: TextOptions): string {
  return library.toText(layouts(puzzle), options);
}

/** What `--svg` prints. */
export function toSvg(puzzle: Puzzle): Promise<string> {
  return library.toSvg(layouts(puzzle));
}

/**
 * Throws a {@linkcode ReplayError} unless the route is legal and has as many moves as its answer.
 * To know that no route is shorter, compare with {@linkcode solve}.
 */
export function replay(puzzle: Puzzle, explanation: Explanation): void {
  library.replay(layouts(puzzle), [explanation]);
}

function layouts({ rows, start, goal }: Puzzle): Layout[] {
  return [{ rows, pairs: [[start, goal]] }];
}
