/**
 * The fewest portals to cross from one corner of a map to the other (Luogu P8886).
 *
 * Every function checks its arguments. It throws a `TypeError` for a value of the wrong shape,
 * and an {@linkcode InputError} for a puzzle that breaks the rules or is past a limit.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { explain, parse, solve } from "@gridproof/portal";
 *
 * const puzzle = parse("1\n3\n.*#\n**.\n##.\n");
 * assert.deepEqual(solve(puzzle), [2]);
 * assert.deepEqual(explain(puzzle)[0].jumps?.[0].target, [1, 3]);
 * ```
 * @module
 */
import { libraryOf, type ParseOptions, type TextOptions } from "@gridproof/grid-core/kit";
import type { Explanation } from "./explain/explain.ts";
import type { Jump } from "./explain/plan.ts";
import { portal } from "./problem.ts";
import type { Puzzle } from "./puzzle.ts";

export { type Cell, InputError } from "@gridproof/grid-core";
export { type ParseOptions, ReplayError, type TextOptions } from "@gridproof/grid-core/kit";
export type { Explanation, Jump, Puzzle };

const library = libraryOf(portal);

/** Reads an input, as the command does: unless strict, no further than the map that stops it. */
export const parse: (input: string | Uint8Array, options?: ParseOptions) => Puzzle = library.parse;

/** For each map, the fewest portals crossed, or -1. O(n²) a map. */
export const solve: (puzzle: Puzzle) => number[] = library.solve;

/** Each answer with its jumps, as `--json` prints them. */
export const explain: (puzzle: Puzzle) => Explanation[] = library.explain;

/** What `--explain` prints. */
export const toText: (puzzle: Puzzle, options?: TextOptions) => string = library.toText;

/** What `--svg` prints. */
export const toSvg: (puzzle: Puzzle) => Promise<string> = library.toSvg;

/**
 * Throws a {@linkcode ReplayError} unless each plan is legal and costs its answer.
 * To know that no plan is cheaper, compare with {@linkcode solve}.
 */
export const replay: (puzzle: Puzzle, explanations: readonly Explanation[]) => void =
  library.replay;
