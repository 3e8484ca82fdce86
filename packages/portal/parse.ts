import type { Grid, Reader } from "@gridproof/grid-core";
import { GROUND, MAX_MAPS, MAX_SIZE, STATEMENT_MAPS, STATEMENT_SIZE } from "./limits.ts";

/** One map of an input. */
export interface Board {
  grid: Grid;
  /** Its place in the input, from 1. */
  number: number;
  /** False from the first map whose start or goal is not ground. */
  answered: boolean;
}

export const HELP = `Prints, for each map, the fewest portals crossed from (1, 1) to (n, n), or -1.
Walking is free, and a jump crosses two portals. Shots fly over ground and void.
A map whose start or goal is not ground ends the run without an answer.

Input:                                          Example (answer 2):
  T, at most 100000 (statement: 10)               1
  then for each map:                              3
    n, at most 5000 (statement: 2 to 500)         .*#
    n rows of n cells: . ground, # wall, * void   **.
                                                  ##.`;

export function* read(reader: Reader, blanked = 0): Generator<Board> {
  const { strict } = reader;
  const count = reader.integer("T", 1, strict ? STATEMENT_MAPS : MAX_MAPS);
  reader.endLine();
  let answered = true;
  for (let map = blanked + 1; map <= count; map++) {
    reader.enter("map", map);
    const size = reader.integer("n", strict ? 2 : 1, strict ? STATEMENT_SIZE : MAX_SIZE);
    const { line } = reader;
    reader.endLine();
    const grid = reader.grid(size, size, "#.*");
    if (answered && (grid.at(1, 1) !== GROUND || grid.at(size, size) !== GROUND)) {
      answered = false;
      const end = grid.at(1, 1) !== GROUND ? "start" : "goal";
      reader.note(
        `note: line ${line}: the ${end} of map ${map} is not ground, so answers stop here`,
      );
    }
    yield { grid, number: map, answered };
    if (!answered && !strict) return;
  }
  reader.endInput();
}
