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
import type { Cell } from "@gridproof/grid-core";
import {
  type Layout,
  Library,
  type ParseOptions,
  type TextOptions,
} from "@gridproof/grid-core/kit";
import { type Analysis, analysisOf } from "./explain/analysis.ts";
import type { Explanation, Position } from "./explain/explain.ts";
import { misholovac } from "./problem.ts";

export { type Cell, InputError } from "@gridproof/grid-core";
export { type ParseOptions, ReplayError, type TextOptions } from "@gridproof/grid-core/kit";
export type { Analysis, Explanation, Position };

/** A maze and the questions about it. */
export interface Puzzle {
  /** M strings of N cells: `.` is free, `X` a wall, and the one `*` the cheese. */
  rows: readonly string[];
  /** Where the two start in each game. */
  pairs: readonly Position[];
}

const library = new Library(misholovac);

/** Reads an input, as the command does. */
export function parse(input: string | Uint8Array, options?: ParseOptions): Puzzle {
  const [{ rows, pairs }] = library.parse(input, options);
  return { rows, pairs: pairs.map(([mouse, cat]) => ({ mouse, cat })) };
}

/** For each pair, 1 if the mouse wins, else 0. */
export function solve(puzzle: Puzzle): number[] {
  return library.solve(layouts(puzzle));
}

/** Each answer with a game that shows it, as `--json` prints them. */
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
 * Throws a {@linkcode ReplayError} unless each game is legal and ends as its answer says.
 * To know that the play is best, compare with {@linkcode analyse}.
 */
export function replay(puzzle: Puzzle, explanations: readonly Explanation[]): void {
  library.replay(layouts(puzzle), explanations);
}

/** Works out every position of a maze, once. Each question after that takes constant time. */
export function analyse(rows: readonly string[]): Analysis {
  return library.use([{ rows, pairs: [anyPair(rows)] }], analysisOf)[0];
}

/** The format wants a pair, so a maze alone is given one on its first free cell. */
function anyPair(rows: readonly string[]): [Cell, Cell] {
  const above = Array.isArray(rows) ? rows.findIndex((row) => String(row).includes(".")) : -1;
  const cell: Cell = above < 0 ? [1, 1] : [above + 1, String(rows[above]).indexOf(".") + 1];
  return [cell, cell];
}

function layouts({ rows, pairs }: Puzzle): Layout[] {
  if (!Array.isArray(pairs)) throw new TypeError("expected the pairs as an array");
  return [{ rows, pairs: pairs.map((pair) => [pair?.mouse, pair?.cat]) }];
}
