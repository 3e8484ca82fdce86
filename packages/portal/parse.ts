import type { Grid, Reader } from "@gridproof/grid-core";
import { GROUND, MAX_MAPS, MAX_SIZE, MIN_SIZE, STATEMENT_MAPS, STATEMENT_SIZE } from "./limits.ts";

/** One map of an input. */
export interface Board {
  grid: Grid;
  /** Its place in the input, from 1. */
  number: number;
  /** False from the first map whose start or goal is not ground. */
  answered: boolean;
}

export function* read(reader: Reader, blanked = 0): Generator<Board> {
  const { strict } = reader;
  const count = reader.integer("T", 1, strict ? STATEMENT_MAPS : MAX_MAPS);
  reader.endLine();
  let answered = true;
  for (let map = blanked + 1; map <= count; map++) {
    reader.enter("map", map);
    const size = reader.integer("n", strict ? MIN_SIZE : 1, strict ? STATEMENT_SIZE : MAX_SIZE);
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
