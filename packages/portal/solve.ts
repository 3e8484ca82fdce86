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
  const marks = new Uint8Array(grid.cells.length);
  const { stride } = grid;
  let landings = [grid.index(1, 1)];
  for (let crossings = 0; landings.length > 0; crossings += 2) {
    const flooded = flood(grid, marks, landings);
    if (marks[grid.index(grid.rows, grid.columns)] & REACHED) return crossings;
    landings = [];
    for (const wall of look(grid, marks, flooded)) {
      if (marks[wall] & REACHED) continue;
      marks[wall] |= REACHED;
      landings.push(wall - stride, wall - 1, wall + 1, wall + stride);
    }
  }
  return -1;
}

/** Marks, and lists, the new ground that can be walked to from any of `starts`. */
export function flood(grid: Grid, marks: Uint8Array, starts: number[]): number[] {
  const sides = sideSteps(grid);
  const flooded: number[] = [];
  const enter = (cell: number): void => {
    if (grid.cells[cell] !== GROUND || marks[cell] & REACHED) return;
    marks[cell] |= REACHED;
    flooded.push(cell);
  };
  for (const cell of starts) enter(cell);
  for (const cell of flooded) for (let way = 0; way < 4; way++) enter(cell + sides[way]);
  return flooded;
}

/** The walls that shots from `viewpoints` hit. One that joins an earlier shot can hit nothing new. */
export function look(grid: Grid, marks: Uint8Array, viewpoints: number[]): number[] {
  const sides = sideSteps(grid);
  const walls: number[] = [];
  for (const cell of viewpoints) {
    for (let way = 0; way < 4; way++) {
      let hit = cell;
      for (; grid.cells[hit] !== WALL && !(marks[hit] & 1 << way); hit += sides[way]) {
        marks[hit] |= 1 << way;
      }
      if (grid.cells[hit] === WALL) walls.push(hit);
    }
  }
  return walls;
}

/** The index steps to a cell's four neighbours. */
export function sideSteps({ stride }: Grid): number[] {
  return [-stride, -1, 1, stride];
}
