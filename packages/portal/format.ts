import type { Format, IntegerValue, Subtask, SymbolsValue } from "@gridproof/grid-core/kit";
import { MAX_MAPS, MAX_SIZE, MIN_SIZE, STATEMENT_MAPS, STATEMENT_SIZE } from "./limits.ts";

export interface Maps {
  maps: readonly { rows: readonly string[] }[];
}

const sideUpTo = (max: number): IntegerValue => ({ kind: "integer", min: MIN_SIZE, max });
const mapOf = (cells: string): SymbolsValue => ({
  kind: "symbols",
  rows: "n",
  columns: "n",
  cells,
  names: { ".": "ground", "#": "a wall", "*": "void" },
});

export const format: Format = {
  lines: [["T"], { repeat: "T", as: "maps", label: "map", lines: [["n"], ["rows"]] }],
  values: {
    T: { kind: "integer", min: 1, max: STATEMENT_MAPS },
    n: sideUpTo(STATEMENT_SIZE),
    rows: mapOf(".#*"),
  },
};

export const subtasks: Subtask[] = [
  { points: 20, values: { n: sideUpTo(10) } },
  { points: 40, values: { n: sideUpTo(100) } },
  { points: 10, values: { T: { kind: "integer", min: 1, max: 1 }, rows: mapOf(".#") } },
  { points: 30, values: {} },
];

export const help = `Prints, for each map, the fewest portals crossed from (1, 1) to (n, n), or -1.
Walking is free, and a jump crosses two portals. Shots fly over ground and void.
A map whose start or goal is not ground ends the run without an answer.

Input:                                          Example (answer 2):
  T, at most ${MAX_MAPS} (statement: ${STATEMENT_MAPS})               1
  then for each map:                              3
    n, at most ${MAX_SIZE} (statement: ${MIN_SIZE} to ${STATEMENT_SIZE})         .*#
    n rows of n cells: . ground, # wall, * void   **.
                                                  ##.`;
