/**
 * Whether a mouse reaches the cheese in a maze, whatever the cat does.
 *
 * Every function checks its arguments. It throws a `TypeError` for a value of the wrong shape,
 * and an {@linkcode InputError} for a puzzle that breaks the rules or is past a limit.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { analyse, explain, parse, solve } from "@gridproof/misholovac";
 *
 * const puzzle = parse("1 5\n..*..\n2\n1 1 1 4\n1 5 1 4\n");
 * assert.deepEqual(solve(puzzle), [1, 0]);
 * assert.equal(explain(puzzle)[0].moves, 2);
 * assert.deepEqual(analyse(puzzle.rows).mouseMove(puzzle.pairs[0]), [1, 2]);
 * ```
 * @module
 */
import { libraryOf, type ParseOptions, type TextOptions } from "@gridproof/grid-core/kit";
import { type Analysis, analysisOf } from "./explain/analysis.ts";
import type { Explanation } from "./explain/explain.ts";
import type { Position, Puzzle } from "./puzzle.ts";
import { readMaze } from "./parse.ts";
import { misholovac } from "./problem.ts";

export { type Cell, InputError } from "@gridproof/grid-core";
export { type ParseOptions, ReplayError, type TextOptions } from "@gridproof/grid-core/kit";
export type { Analysis, Explanation, Position, Puzzle };

const library = libraryOf(misholovac);

/** Reads an input, as the command does. */
export const parse: (input: string | Uint8Array, options?: ParseOptions) => Puzzle = library.parse;

/** For each pair, 1 if the mouse wins, else 0. */
export const solve: (puzzle: Puzzle) => number[] = library.solve;

/** Each answer with a game that shows it, as `--json` prints them. */
export const explain: (puzzle: Puzzle) => Explanation[] = library.explain;

/** What `--explain` prints. */
export const toText: (puzzle: Puzzle, options?: TextOptions) => string = library.toText;

/** What `--svg` prints. */
export const toSvg: (puzzle: Puzzle) => Promise<string> = library.toSvg;

/**
 * Throws a {@linkcode ReplayError} unless each game is legal and ends as its answer says.
 * To know that the play is best, compare with {@linkcode analyse}.
 */
export const replay: (puzzle: Puzzle, explanations: readonly Explanation[]) => void =
  library.replay;

/** Works out every position of a maze, once. Each question after that takes constant time. */
export function analyse(rows: readonly string[]): Analysis {
  const mazes = libraryOf({
    ...misholovac,
    read: (reader) => [{ ...readMaze(reader), mice: NONE, cats: NONE }],
  });
  return mazes.use({ rows, pairs: [] }, analysisOf)[0];
}

const NONE = new Int32Array(0);
