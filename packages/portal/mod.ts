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
import {
  type Layout,
  Library,
  type ParseOptions,
  type TextOptions,
} from "@gridproof/grid-core/kit";
import type { Explanation } from "./explain/explain.ts";
import type { Jump } from "./explain/plan.ts";
import { portal } from "./problem.ts";

export { type Cell, InputError } from "@gridproof/grid-core";
export { type ParseOptions, ReplayError, type TextOptions } from "@gridproof/grid-core/kit";
export type { Explanation, Jump };

/** The maps of an input. Answers stop before the first whose start or goal is not ground. */
export interface Puzzle {
  /** Each is n strings of n cells: `.` is ground, `#` a wall and `*` void. */
  maps: readonly (readonly string[])[];
}

const library = new Library(portal);

/** Reads an input, as the command does: unless strict, no further than the map that stops it. */
export function parse(input: string | Uint8Array, options?: ParseOptions): Puzzle {
  return { maps: library.parse(input, options).map(({ rows }) => rows) };
}

/** For each map, the fewest portals crossed, or -1. O(n²) a map. */
export function solve(puzzle: Puzzle): number[] {
  return library.solve(layouts(puzzle));
}

/** Each answer with its jumps, as `--json` prints them. */
export function explain(puzzle: Puzzle): Explanation[] {
  return library.explain(layouts(puzzle));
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
 * Throws a {@linkcode ReplayError} unless each plan is legal and costs its answer.
 * To know that no plan is cheaper, compare with {@linkcode solve}.
 */
export function replay(puzzle: Puzzle, explanations: readonly Explanation[]): void {
  library.replay(layouts(puzzle), explanations);
}

function layouts({ maps }: Puzzle): Layout[] {
  if (!Array.isArray(maps)) throw new TypeError("expected the maps as an array");
  return Array.from(maps, (rows) => ({ rows, pairs: [] }));
}
