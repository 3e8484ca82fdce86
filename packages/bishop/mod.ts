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
import { libraryOf, type ParseOptions, type TextOptions } from "@gridproof/grid-core/kit";
import type { Explanation } from "./explain/explain.ts";
import type { Puzzle } from "./puzzle.ts";
import { bishop } from "./problem.ts";

export { type Cell, InputError } from "@gridproof/grid-core";
export { type ParseOptions, ReplayError, type TextOptions } from "@gridproof/grid-core/kit";
export type { Explanation, Puzzle };

const library = libraryOf(bishop);

/** Reads an input, as the command does. */
export const parse: (input: string | Uint8Array, options?: ParseOptions) => Puzzle = library.parse;

/** The fewest moves, or -1. O(N²). */
export const solve = (puzzle: Puzzle): number => library.solve(puzzle)[0];

/** The answer with a shortest route, as `--json` prints it. */
export const explain = (puzzle: Puzzle): Explanation => library.explain(puzzle)[0];

/** What `--explain` prints. */
export const toText: (puzzle: Puzzle, options?: TextOptions) => string = library.toText;

/** What `--svg` prints. */
export const toSvg: (puzzle: Puzzle) => Promise<string> = library.toSvg;

/**
 * Throws a {@linkcode ReplayError} unless the route is legal and has as many moves as its answer.
 * To know that no route is shorter, compare with {@linkcode solve}.
 */
export const replay = (puzzle: Puzzle, explanation: Explanation): void =>
  library.replay(puzzle, [explanation]);
