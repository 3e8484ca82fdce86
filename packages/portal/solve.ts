/**
 * Flood and look in turn, in O(n²) a map.
 *
 * The player can always leave by some wall, so one jump leads from a region to any region that
 * touches a wall seen from it. Each round floods the ground beside the walls last seen, then looks
 * from that ground for new walls.
 */
import type { Grid } from "@gridproof/grid-core";
import { GROUND, WALL } from "./limits.ts";
import type { Board } from "./parse.ts";

// A cell's marks. Bits 0 to 3 say that a shot has crossed it towards that side.
const REACHED = 1 << 4;

export function solve({ grid, answered }: Board): number[] {
  return answered ? [fewestCrossings(grid)] : [];
}

function fewestCrossings(grid: Grid): number {
  const { cells } = grid;
  const sides = sideSteps(grid);
  const marks = new Uint8Array(cells.length);
  const goal = grid.index(grid.rows, grid.columns);

  // The player starts as if just come out of the outer wall above (1, 1).
  let walls = [grid.index(0, 1)];
  for (let crossings = 0; walls.length > 0; crossings += 2) {
    const flooded: number[] = [];
    const spreadFrom = (cell: number): void => {
      for (const side of sides) {
        const next = cell + side;
        if (cells[next] !== GROUND || marks[next] & REACHED) continue;
        marks[next] |= REACHED;
        flooded.push(next);
      }
    };
    for (const wall of walls) spreadFrom(wall);
    for (const cell of flooded) spreadFrom(cell);
    if (marks[goal] & REACHED) return crossings;

    walls = [];
    for (const cell of flooded) {
      for (let way = 0; way < 4; way++) {
        // A shot that joins the path of an earlier one can hit nothing new.
        let hit = cell;
        for (; cells[hit] !== WALL && !(marks[hit] & 1 << way); hit += sides[way]) {
          marks[hit] |= 1 << way;
        }
        if (cells[hit] === WALL) walls.push(hit);
      }
    }
  }
  return -1;
}

/** The index steps to a cell's four neighbours. */
export function sideSteps({ stride }: Grid): number[] {
  return [-stride, -1, 1, stride];
}
